/** Material would fetch and index the whole site as each page opens, just as a game starts. This waits for a search. */
{
  const wanted = new Promise((resolve) => {
    if (new URLSearchParams(location.search).has("q")) resolve(undefined);
    for (const name of ["focusin", "change"]) {
      addEventListener(name, ({ target }) => {
        if (target instanceof Element && target.matches(".md-search__input, #__search")) resolve(undefined);
      });
    }
  });

  window.XMLHttpRequest = class extends XMLHttpRequest {
    #isIndex = false;

    /** @param {any[]} given */
    open(...given) {
      this.#isIndex = String(given[1]).endsWith("/search_index.json");
      Reflect.apply(super.open, this, given);
    }

    /** @param {XMLHttpRequestBodyInit | null} [body] */
    send(body) {
      if (this.#isIndex) wanted.then(() => super.send(body));
      else super.send(body);
    }
  };
}
