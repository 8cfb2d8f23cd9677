// A plain script, so that it can still speak when the modules cannot be loaded.
"use strict";

import("./main.js").catch(error => {
    document.body.dataset.state = "ended";
    document.getElementById("heading").textContent = "Evenfall cannot start";
    document.getElementById("detail").textContent = location.protocol === "file:"
        ? "A browser does not run it from a folder. Put the folder on a web server, or run scripts/play --web."
        : `${error.message}. Check the connection and reload, or try a newer browser.`;
    document.getElementById("again").onclick = () => location.reload();
});
