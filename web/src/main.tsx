import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/rules.css";
import "./styles/editor.css";
import "./styles/calculator.css";
import "./styles/figures.css";
import "./styles/explore.css";
import "./styles/play.css";
import "./styles/why.css";
import "./styles/dialogs.css";

import { render } from "preact";

import { App } from "./App";

const page = document.getElementById("page") ?? document.body;
page.replaceChildren();
render(<App />, page);
