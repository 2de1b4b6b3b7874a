import { renderToString } from "react-dom/server";
import { Hero } from "./hero";

console.log(renderToString(<Hero />));
