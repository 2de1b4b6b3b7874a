// The wind farm behind the widgets: an ordinary three.js scene that only says when it has drawn.

import {
  BufferAttribute,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  SphereGeometry,
  SRGBColorSpace,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { rotorRpm, TURBINES, waveHeight } from "./dashboard-readings";

const HORIZON = new Color("#ff8a5c");
const SKY = [HORIZON, new Color("#d8487e"), new Color("#5a2f96"), new Color("#1c1d5e"), new Color("#0c1038")];
const HUB_HEIGHT = 13;
const CAMERA_Z = 46;

function sky(): Mesh {
  const geometry = new PlaneGeometry(3000, 200, 1, SKY.length - 1);
  const colors = SKY.toReversed().flatMap((color) => [...color, ...color]);
  geometry.setAttribute("color", new BufferAttribute(new Float32Array(colors), 3));
  const sun = new Mesh(
    new SphereGeometry(20, 40, 20),
    new MeshBasicMaterial({ color: "#ffdcc8", fog: false }),
  );
  sun.position.set(-34, -81, 0);
  const mesh = new Mesh(geometry, new MeshBasicMaterial({ vertexColors: true, fog: false })).add(sun);
  mesh.position.set(0, 97, -260);
  return mesh;
}

/** A grid that fans out from the camera, so that near waves are as fine on screen as far ones. */
function seaGrid(): PlaneGeometry {
  const grid = new PlaneGeometry(1, 1, 90, 56);
  const { position } = grid.attributes;
  for (let i = 0; i < position.count; i++) {
    const distance = 14 * 22 ** (position.getY(i) + 0.5);
    position.setXYZ(i, position.getX(i) * distance * 2.6, 0, CAMERA_Z - distance);
  }
  return grid;
}

function turbine(index: number): { body: Group; rotor: Group } {
  const paint = new MeshLambertMaterial({ color: "#fff", emissive: "#8f7f9c" });
  const tower = new Mesh(
    new CylinderGeometry(0.2, 0.4, HUB_HEIGHT + 4, 10).translate(0, HUB_HEIGHT / 2 - 2, 0),
    paint,
  );
  const rotor = new Group().add(new Mesh(new SphereGeometry(0.5, 12, 8), paint));
  for (const third of [0, 1, 2]) {
    const blade = new ConeGeometry(0.36, 7.5, 4).translate(0, 3.9, 0).rotateZ((third * 2 * Math.PI) / 3);
    rotor.add(new Mesh(blade, paint));
  }
  rotor.position.set(0, HUB_HEIGHT, 0.6);
  const body = new Group().add(tower, rotor);
  const rank = Math.ceil(index / 2);
  body.position.set(4 + (index % 2 ? -1 : 1) * rank * 17, 0, -6 - rank * 14 - (index % 3) * 9);
  body.rotation.y = -0.35;
  return { body, rotor };
}

export interface Farm {
  wind: number;
  run(running: boolean): void;
  draw(): void;
}

/** Throws without WebGL. `drawn` is called after each frame. */
export function createFarm(canvas: HTMLCanvasElement, wind: number, drawn: () => void): Farm {
  const renderer = new WebGLRenderer({ canvas });
  const camera = new PerspectiveCamera(45, 1, 1, 600);
  camera.position.set(0, 8, CAMERA_Z);
  camera.rotation.x = 0.07;
  const sunlight = new DirectionalLight("#ffb070", 2.2);
  sunlight.position.set(-34, 45, -260);
  const water = seaGrid();
  const sea = new MeshPhongMaterial({
    color: "#12609c",
    specular: "#63402c",
    shininess: 50,
    flatShading: true,
  });
  const turbines = Array.from({ length: TURBINES }, (_, index) => turbine(index));
  const scene = new Scene().add(sky(), sunlight, new HemisphereLight("#d9ccff", "#ff9a7a", 1.7));
  scene.add(new Mesh(water, sea), ...turbines.map(({ body }) => body));
  scene.fog = new Fog("#b8457e", 60, 330);
  scene.background = SKY[SKY.length - 1];

  // An antialiased canvas would be resolved twice, before the glass and after it. This target is resolved once.
  const composer = new EffectComposer(
    renderer,
    new WebGLRenderTarget(1, 1, { samples: 4, colorSpace: SRGBColorSpace }),
  );
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(Object.assign(new OutputPass(), { needsSwap: false }));

  let [seconds, turns, lastFrame] = [0, 0, 0];
  const advance = (time: number) => {
    const step = Math.min((time - lastFrame) / 1000, 0.05);
    lastFrame = time;
    seconds += step;
    turns += (step * rotorRpm(farm.wind)) / 60;
    farm.draw();
  };
  const farm: Farm = {
    wind,
    run: (running) => renderer.setAnimationLoop(running ? advance : null),
    draw() {
      const { position } = water.attributes;
      const swell = 0.15 + waveHeight(farm.wind) * 0.18;
      for (let i = 0; i < position.count; i++) {
        const [x, z] = [position.getX(i), position.getZ(i)];
        position.setY(
          i,
          swell * (Math.sin(x * 0.21 + z * 0.33 + seconds) + 0.3 * Math.sin(i * i + seconds * 1.3)),
        );
      }
      position.needsUpdate = true;
      for (const [index, { rotor }] of turbines.entries())
        rotor.rotation.z = index * 0.7 - turns * 2 * Math.PI;
      composer.render();
      drawn();
    },
  };
  let size = "";
  const fit = () => {
    const { clientWidth, clientHeight } = canvas;
    if (size === `${clientWidth} ${clientHeight} ${devicePixelRatio}`) return;
    size = `${clientWidth} ${clientHeight} ${devicePixelRatio}`;
    renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    composer.setSize(canvas.width, canvas.height);
    camera.aspect = clientWidth / clientHeight;
    camera.updateProjectionMatrix();
    farm.draw();
  };
  new ResizeObserver(fit).observe(canvas);
  // These come before the stage looks at the canvas, which it would otherwise find stretched.
  addEventListener("resize", fit);
  fit();
  return farm;
}
