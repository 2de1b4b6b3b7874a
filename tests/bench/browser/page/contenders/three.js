import {
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  Shape,
  ShapeGeometry,
  SRGBColorSpace,
  Texture,
  VideoTexture,
  WebGLRenderer,
} from "three";
import { driveCanvas } from "../own-canvas.js";

/** Transmission reads mip level `roughness × log2(width)` with a B-spline: σ is √(1/3 + 1/12) of a texel. */
const SIGMA_PER_TEXEL = Math.sqrt(1 / 3 + 1 / 12);
const roughnessFor = (sigma) =>
  Math.log2((sigma * devicePixelRatio) / SIGMA_PER_TEXEL) / Math.log2(innerWidth * devicePixelRatio);

function roundedBox({ width, height }, radius) {
  const [x, y, quarter] = [width / 2 - radius, height / 2 - radius, Math.PI / 2];
  const shape = new Shape();
  for (const [corner, centre] of [
    [x, y],
    [-x, y],
    [-x, -y],
    [x, -y],
  ].entries()) {
    shape.absarc(...centre, radius, corner * quarter, (corner + 1) * quarter);
  }
  return new ShapeGeometry(shape, 4);
}

export async function mount(world) {
  const source = world.backdrop.element;
  const renderer = new WebGLRenderer();
  renderer.setPixelRatio(devicePixelRatio);
  const camera = new OrthographicCamera(0, 1, 0, -1, -10, 10);

  const map = new (source instanceof HTMLVideoElement ? VideoTexture : Texture)(source);
  Object.assign(map, { colorSpace: SRGBColorSpace, generateMipmaps: false, minFilter: LinearFilter });
  const upload = () => {
    map.needsUpdate = true;
  };
  upload();
  const picture = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ map }));

  const materials = {};
  const panes = world.cards.map(({ sigma }) => {
    materials[sigma] ??= new MeshPhysicalMaterial({ transmission: 1, roughness: roughnessFor(sigma) });
    return new Mesh(undefined, materials[sigma]);
  });
  const scene = new Scene().add(picture, ...panes);
  const centre = (mesh, { x, y, width, height }, z) => mesh.position.set(x + width / 2, -y - height / 2, z);

  return driveCanvas(world, {
    canvas: renderer.domElement,
    upload,
    resize(width, height) {
      renderer.setSize(width, height, false);
      Object.assign(camera, { right: width, bottom: -height }).updateProjectionMatrix();
    },
    place(index, box) {
      const pane = panes[index];
      if (!pane.userData.width) {
        pane.geometry = roundedBox(box, world.cards[index].radius);
        pane.userData.width = box.width;
      }
      pane.scale.x = box.width / pane.userData.width;
      centre(pane, box, 1 + index / panes.length);
    },
    draw(box) {
      centre(picture, box, 0);
      picture.scale.set(box.width, box.height, 1);
      renderer.render(scene, camera);
    },
  });
}
