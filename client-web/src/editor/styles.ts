// The editor's styles come as text in its script, so that they arrive with it and no sooner.
import screen from "./editor.css";
import paper from "./sheet.css";

const styles = new CSSStyleSheet();
styles.replaceSync(screen + paper);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
