// What a reload of this tab goes back to, in place of what its address says: see web_place.
const KEY = "evenfall-place";
let noted = "";

/** @returns {string} "" if there is none for this address */
export function recallPlace() {
    try {
        const [address, place] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
        noted = address === location.href ? place : "";
    } catch (error) {
        noted = ""; // the storage is off
    }
    return noted;
}

/** @param {string} place */
export function notePlace(place) {
    try {
        if (place !== noted) {
            noted = place;
            sessionStorage.setItem(KEY, JSON.stringify([location.href, place]));
        }
    } catch (error) {
        // The room is still under My rooms, if it could be kept at all.
    }
}
