// Tells a browser that is too old so. It is written in the JavaScript that such a browser reads.

(function checkBrowser() {
  var canRun =
    typeof CompressionStream === "function" &&
    typeof BroadcastChannel === "function" &&
    typeof AbortSignal === "function" &&
    typeof AbortSignal.timeout === "function" &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("height", "1dvh");
  var isAFile = location.protocol === "file:";
  if (canRun && !isAFile) return;
  var message = document.createElement("p");
  message.id = "too-old";
  message.textContent = isAFile
    ? "Inchwise cannot run from a file. Put this folder on a web host, and open its address."
    : "This browser is too old for Inchwise, which needs Chrome or Edge 111, Safari 16.4 or Firefox 113, or a later one. Any games that it has saved are untouched.";
  document.body.textContent = "";
  document.body.appendChild(message);
})();
