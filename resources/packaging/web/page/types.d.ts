/** Emscripten's file system, which lives in the page's memory. */
interface Disk {
    ErrnoError: new (errno: number) => object;
    close(stream: object): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    open(path: string, mode: string): object;
    read(stream: object, into: Uint8Array, offset: number, length: number): number;
    readdir(path: string): string[];
    rename(from: string, to: string): void;
    stat(path: string): { mode: number; size: number };
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    write(stream: { position: number }, ...rest: unknown[]): number;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

/** A file that the user gave: its path on the disk, or why it is unreadable. With neither, it is too large. */
interface Arrival {
    name: string;
    path?: string;
    problem?: string;
}

/** The C++ side. The functions are bound in app/web/main.cpp. */
interface Program {
    FS: Disk;
    callMain(args: string[]): void;
    drop(arriving: Promise<Arrival>): void;
    touch(type: string, finger: number, x: number, y: number): void;
    mayLeave(): boolean;
    describe(): string;
}

interface Window {
    /** Emscripten's entry point. */
    lavina_entry(settings: object): Promise<Program>;
    /** Each part of the program's code calls this as it arrives. */
    lavinaPart(index: number, base64: string): void;
    /** Set once the window is up. */
    lavina?: Program;
}
