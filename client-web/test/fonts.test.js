// The typeface's further letters.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { CHROMIUM_ONLY, openSite } from "./harness.js";
import { eventually, openRoom } from "./player.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** Where the fonts came from that Chromium drew an element's text in. */
async function fontSources(page, selector) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
  await devtools.detach();
  return [...new Set(fonts.map((font) => (font.isCustomFont ? "page" : "system")))];
}

const facesFetched = (page) =>
  page.evaluate(() => [...document.fonts].filter(({ status }) => status !== "unloaded").length);

test("a name is in the typeface, with only the faces it needs", CHROMIUM_ONLY, async (t) => {
  for (const [name, faces] of [
    ["O’Neil", 1],
    ["Zoé Peña Weiß", 2],
    ["Søren", 2],
    ["Éłşő Nguyễn Ưя Ә", 6],
  ]) {
    const page = await site.visit(t, "/");
    await openRoom(page, { name });
    await eventually(() => fontSources(page, ".seats .name"), ["page"]);
    assert.equal(await facesFetched(page), faces, name);
  }
});
