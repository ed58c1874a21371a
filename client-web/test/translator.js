// Does to a page what Chrome's translator does. Its foreign language is capital letters.

/** The ways in which a run of adjacent text nodes is swapped for `<font>` elements. */
export const MANNERS = ["each", "merged", "normalized", "wrapped"];

/** It runs in the page, and goes on translating whatever appears until `showOriginal` is called. */
function install(manner) {
  const swapped = new Map();
  const font = (...children) => {
    const element = document.createElement("font");
    element.style.verticalAlign = "inherit";
    element.append(...children);
    return element;
  };
  const swap = (run) => {
    const originals = run.map((node) => [node, node.data]);
    const outer = font();
    run[0].before(outer);
    for (const node of run) {
      const words = node.data.toUpperCase();
      if (manner === "wrapped") node.data = words;
      else node.remove();
      outer.append(font(manner === "wrapped" ? node : words));
    }
    swapped.set(outer, originals);
  };
  const hasWords = (node) => node instanceof Text && node.data.trim() !== "";
  const translate = (element) => {
    if (element.matches("font, svg, option, textarea, script, [translate=no]")) return;
    const children = () => [...element.childNodes];
    if (manner === "normalized" && children().some(hasWords)) element.normalize();
    const runs = [];
    for (const node of children().filter(hasWords)) {
      if (manner === "merged" && hasWords(node.previousSibling)) runs.at(-1).push(node);
      else runs.push([node]);
    }
    runs.forEach(swap);
    [...element.children].forEach(translate);
  };

  // The words come back from a server, so never within the task that changed the page.
  let timer;
  const observer = new MutationObserver(() => {
    timer ??= setTimeout(() => {
      timer = undefined;
      translate(document.body);
    });
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate(document.body);

  window.showOriginal = () => {
    observer.disconnect();
    clearTimeout(timer);
    for (const [outer, originals] of swapped) {
      const fresh = manner === "normalized" || manner === "wrapped";
      outer.replaceWith(...originals.map(([node, words]) => (fresh ? words : node)));
    }
  };
}

export const translate = (page, manner = "merged") => page.evaluate(install, manner);
export const showOriginal = (page) => page.evaluate(() => window.showOriginal());
