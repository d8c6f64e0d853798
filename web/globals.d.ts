// What miniquad's gl.js and the page's inline script declare.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, Function> };
declare const gl: WebGLRenderingContext;
declare const GL: { textures: WebGLTexture[] };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Record<string, (...numbers: (number | boolean)[]) => number>;
declare var high_dpi: boolean;
declare var animation: () => void;
declare function into_sapp_keycode(code: string): number | undefined;
declare function showTrouble(message?: string): void;
declare function inLanguage(english: string): string;
declare const scriptTimer: number;

// What only some browsers have.

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}
interface Navigator {
  standalone?: boolean;
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
