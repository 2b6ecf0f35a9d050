// What the build puts before the scripts, and what they put on the window.
declare const LANGUAGES: Record<string, { words: Record<string, string>; point: string; folder: string; tools: Record<string, string> }>;
declare const LIVERY: { accent: string | null; logo: string | null };

// What the build appends to the module.
declare const WORDS: Record<string, object>;
declare const ENGINE: string;

interface Window {
  oddsbookLoaded?(name: string, data: unknown): void;
}
