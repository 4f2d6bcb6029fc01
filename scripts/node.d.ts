// Node's modules and globals, for the type checker. Only some builds of Node come with their own types.
declare module "*";
declare const require: (name: string) => any;
declare const process: any;
declare const Buffer: any;
declare const __dirname: string;
