import { StrictMode } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { Hero } from "./hero";

const root = document.querySelector("main") as HTMLElement;
const app = (
  <StrictMode>
    <Hero />
  </StrictMode>
);
if (root.hasChildNodes()) hydrateRoot(root, app);
else createRoot(root).render(app);
