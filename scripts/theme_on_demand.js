/**
 * On a page that opens with a game, Material's script waits until the reader reaches outside the game. It would take a
 * phone over a second, just as the first taps come. This stands after the header, and dresses it as Material would.
 */
{
  const address = document.currentScript?.dataset.theme ?? "";
  const GAME = ".rl-as-game, .rl-shield, .rl-banner";
  const SCROLLED_PX = 100; // Start may scroll a little, to bring the game into view
  const palettes = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("input[name=__palette]")]);
  const chosen = /** @type {any} */ (window).__md_get("__palette")?.index;
  const palette = palettes[chosen] ?? palettes.find((each) => matchMedia(each.dataset.mdColorMedia ?? "").matches);
  document.body.dataset.mdColorScheme = palette?.dataset.mdColorScheme;
  palette?.nextElementSibling?.removeAttribute("hidden");
  document.documentElement.classList.replace("no-js", "js");

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const wanted = new Promise((resolve) => {
    if (location.search || /^#(?!rl[.-])/.test(location.hash)) resolve(undefined);
    addEventListener("scroll", () => scrollY > SCROLLED_PX && resolve(undefined));
    addEventListener("keydown", resolve);
    for (const name of ["pointerover", "focusin", "click"]) {
      addEventListener(name, (event) => {
        const inGame = event.composedPath().some((each) => each instanceof Element && each.matches(GAME));
        if (event.isTrusted && !inGame) resolve(undefined);
      });
    }
  });

  const tellWhatItMissed = () => {
    document.dispatchEvent(new Event("DOMContentLoaded"));
    palettes.find((each) => each.checked)?.dispatchEvent(new Event("change"));
  };

  /**
   * Material would give each style sheet its full address, and the page may stand bare while they load again.
   * @param {HTMLLinkElement} sheet
   */
  const readdress = (sheet) =>
    new Promise((resolve) => {
      const twin = Object.assign(/** @type {HTMLLinkElement} */ (sheet.cloneNode()), { href: sheet.href });
      twin.onload = () => resolve(sheet.remove());
      twin.onerror = () => resolve(twin.remove());
      sheet.after(twin);
    });

  Promise.all([wanted, parsed]).then(async () => {
    await Promise.all([...document.querySelectorAll("link")].filter((each) => each.sheet).map(readdress));
    document.body.append(Object.assign(document.createElement("script"), { src: address, onload: tellWhatItMissed }));
  });
}
