// The bundler reads these as text.
declare module "*.py" {
    const text: string;
    export default text;
}
declare module "*.h" {
    const text: string;
    export default text;
}
declare module "*.c" {
    const text: string;
    export default text;
}
declare module "*.cpp" {
    const text: string;
    export default text;
}
