/** The bundler gives a script's style sheet as minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}
