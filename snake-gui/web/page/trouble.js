// Shows the page's words about a game that cannot load. Even an old browser can run this.

(function () {
  var root = document.documentElement;
  function fail() {
    if (root.className === "loading") root.className = "";
  }
  if ("noModule" in HTMLScriptElement.prototype) root.className = "loading";
  // An error that a file causes does not bubble.
  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
})();
