import { render } from "preact";
import { text } from "./text/page";
import "./page.css";

render(<h1>{text.title}</h1>, document.body);
