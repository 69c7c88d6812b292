// The files that a Python program finds. Emscripten keeps them outside the interpreter's memory.

type Read = (stream: object, memory: Int8Array, start: number, length: number, position: number) =>
    number;

/** The part of Emscripten's FS that is used. */
export interface FileSystem {
    streams: (object | null)[];
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    rmdir(path: string): void;
    unlink(path: string): void;
    symlink(target: string, path: string): void;
    writeFile(path: string, content: Uint8Array | string): void;
    open(path: string, flags: "r" | "w"): { stream_ops: { read: Read } };
    close(stream: object): void;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(device: number, operations: object): void;
}

/** In the order of their descriptors, from 1. The last is for the driver, which opens it itself. */
const DEVICES = ["stdout", "stderr", "result", "driver"];
export const DRIVER_DESCRIPTOR = DEVICES.length;
const MAJOR = 200;
const FOLDER = "/tmp";

export class PythonFiles {
    onWrite: (descriptor: number, bytes: Uint8Array) => void = () => undefined;
    /** Says how many of the wanted bytes of the input a read gets. */
    onRead = (_position: number, wanted: number): number => wanted;

    constructor(private readonly files: FileSystem) {
        ["stdin", "stdout", "stderr"].forEach((name) => files.unlink(`/dev/${name}`));
        DEVICES.forEach((name, index) => {
            const device = files.makedev(MAJOR, index);
            files.registerDevice(device, {
                write: (_: object, memory: Int8Array, start: number, length: number): number => {
                    this.onWrite(index + 1, new Uint8Array(memory.buffer, start, length));
                    return length;
                },
                llseek: (): number => 0,
            });
            files.mkdev(`/dev/${name}`, device);
        });
    }

    save(name: string, text: string): void {
        this.files.writeFile(`/${name}`, text);
    }

    /** As for a new process, in an empty folder. The input is a regular file, as it is natively. */
    reset(input: Uint8Array): void {
        const { files } = this;
        files.streams.forEach((stream) => stream && files.close(stream));
        files.chdir(FOLDER);
        this.empty(FOLDER);
        files.writeFile("/dev/stdin", input);
        const stdin = files.open("/dev/stdin", "r");
        const { read } = stdin.stream_ops;
        const watched: Read = (stream, memory, start, length, position) =>
            read(stream, memory, start, this.onRead(position, length), position);
        stdin.stream_ops = { ...stdin.stream_ops, read: watched };
        DEVICES.slice(0, -1).forEach((name) => files.open(`/dev/${name}`, "w"));
    }

    private empty(folder: string): void {
        for (const name of this.files.readdir(folder).filter((each) => !/^\.\.?$/.test(each))) {
            const path = `${folder}/${name}`;
            if (this.files.isDir(this.files.lstat(path).mode)) {
                this.empty(path);
                this.files.rmdir(path);
            } else {
                this.files.unlink(path);
            }
        }
    }
}
