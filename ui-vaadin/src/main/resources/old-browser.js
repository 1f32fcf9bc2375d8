/**
 * Tells a browser that is too old. It stands in every page's head, and keeps to syntax that any browser can read.
 * One that lacks only styles may still try; one that cannot run the scripts gets the notice alone.
 */
(function tellOldBrowser() {
  var runs =
    typeof AbortSignal === "function" && typeof AbortSignal.timeout === "function" && typeof [].findLast === "function";
  var draws =
    runs &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!draws) {
    document.addEventListener("DOMContentLoaded", show);
  }

  function show() {
    var notice = document.createElement("p");
    notice.className = "old-browser";
    notice.setAttribute("role", "alert");
    notice.textContent =
      "This browser is too old for Type-A-Thon. Use Chrome or Edge 112, Firefox 121, Safari or iOS 16.5, or a later one.";
    document.body.insertBefore(notice, document.body.firstChild);
    if (!runs) {
      document.body.setAttribute("data-unusable", "");
    }
  }
})();
