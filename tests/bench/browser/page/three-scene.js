// A page's own three.js scene, which knows nothing of the glass: lit shapes that turn before a photograph.
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  SRGBColorSpace,
  Texture,
  TorusKnotGeometry,
  WebGLRenderer,
} from "three";

const SHAPES = 12;

export function threeScene(canvas, photo, { antialias }) {
  const renderer = new WebGLRenderer({ canvas, antialias });
  const camera = new PerspectiveCamera(40, canvas.width / canvas.height, 1, 50);
  camera.position.z = 14;

  const geometry = new TorusKnotGeometry(0.6, 0.2, 64, 12);
  const ring = new Group();
  for (let index = 0; index < SHAPES; index++) {
    const shape = new Mesh(geometry, new MeshStandardMaterial({ roughness: 0.4 }));
    const angle = (2 * Math.PI * index) / SHAPES;
    shape.material.color.setHSL(index / SHAPES, 0.9, 0.5);
    shape.position.set(6.5 * Math.cos(angle), 3.5 * Math.sin(angle), 0);
    ring.add(shape);
  }
  const scene = new Scene().add(
    ring,
    new HemisphereLight("white", "navy", 2),
    new DirectionalLight("white", 2),
  );
  scene.background = Object.assign(new Texture(photo), { colorSpace: SRGBColorSpace, needsUpdate: true });

  const paint = (slide) => {
    ring.rotation.z = slide / 2;
    for (const shape of ring.children) shape.rotation.y = 2 * slide;
    renderer.render(scene, camera);
  };
  return { element: canvas, paint };
}
