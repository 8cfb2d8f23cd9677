// Linked into the game. It passes each call in src/platform/page.h to the object that
// site/main.js supplies as `page`.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
    // SDL hands its sound to this. Emscripten's own tries once, when a finger lands, which is too early.
    $autoResumeAudioContext: function (context) {
        Module.page.watchSound(context);
    },

    // SDL's audio calls these two without declaring it, so something else must ask for them.
    page_width__deps: ["$autoResumeAudioContext", "$dynCall"],
    page_width: function () {
        return Module.page.size().width;
    },
    page_height: function () {
        return Module.page.size().height;
    },
    page_is_touched: function () {
        return Module.page.isTouched();
    },
    page_set_fullscreen: function (fullscreen) {
        Module.page.setFullscreen(Boolean(fullscreen));
    },
    page_copy_text: function (text) {
        Module.page.copyText(UTF8ToString(text));
    },
    page_load_saves: function (folder) {
        Module.page.loadSaves(UTF8ToString(folder));
    },
    page_store_file: function (from, to) {
        return Module.page.storeFile(UTF8ToString(from), UTF8ToString(to));
    },
    page_remove_file: function (path) {
        Module.page.removeFile(UTF8ToString(path));
    },
    page_race: function () {
        Module.page.race();
    },
    page_link_start: function () {
        Module.page.linkStart();
    },
    page_link_option: function (name, value) {
        Module.page.linkOption(UTF8ToString(name), UTF8ToString(value));
    },
    page_link_file: function (name, path) {
        Module.page.linkFile(UTF8ToString(name), UTF8ToString(path));
    },
    page_link_copy: function (meaning) {
        Module.page.linkCopy(UTF8ToString(meaning));
    },
    page_offer: function (style, text, verb, value, step) {
        Module.page.offer({style: UTF8ToString(style), text: UTF8ToString(text), deed: [verb, value, step]});
    },
    page_remark: function (text) {
        Module.page.remark(UTF8ToString(text));
    },
    page_end: function (problem, blameLink) {
        Module.page.end(UTF8ToString(problem), Boolean(blameLink));
    },
});
