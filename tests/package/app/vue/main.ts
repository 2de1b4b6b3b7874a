import { createApp } from "vue";
import GlassHero from "./GlassHero.vue";

createApp(GlassHero).mount("main");
