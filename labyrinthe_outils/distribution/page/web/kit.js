// Les exercices, tels que contenu.py les a écrits dans la page.

import { element } from "page/dom.js";

/** @type {Kit} */
export const kit = JSON.parse(element("kit").textContent ?? "");
