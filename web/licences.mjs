// The licences of everything of others' that the page's folder holds, as one text.
import { existsSync, readFileSync, readdirSync } from "node:fs";

const SUMMARY = "web/runtime_licences.txt";
const COMMON = "/usr/share/common-licenses";

/** The file, in whichever version of a package is installed. */
function installed(parent, versions, file) {
    const path = readdirSync(parent).filter((name) => versions.test(name))
        .map((name) => `${parent}/${name}/${file}`).find(existsSync);
    if (!path) {
        throw new Error(`${parent} has no ${versions.source}/${file}, whose text the page must carry`);
    }
    return path;
}

/** The runtimes' npm packages ship no texts, so these are those of the system's packages. */
const FROM_SYSTEM = [
    ["Jansson", "/usr/share/doc/libjansson4/copyright"],
    ["wasi-libc, with the MIT, ISC and BSD licences", "/usr/share/doc/wasi-libc/copyright"],
    ["LLVM", installed("/usr/share/doc", /^libclang-rt-.+-wasm32$/, "copyright")],
    ["Python", installed("/usr/lib", /^python3\./, "LICENSE.txt")],
    ["Mozilla Public License 2.0", `${COMMON}/MPL-2.0`],
    ["Apache License 2.0", `${COMMON}/Apache-2.0`],
    ["CC0 1.0", `${COMMON}/CC0-1.0`],
];

function licencesOfPackage(folder) {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    if (files.length === 0 && !readFileSync(SUMMARY, "utf8").includes(name)) {
        throw new Error(`${name} is bundled, but has no licence file`);
    }
    return files.map((file) => [`${name} ${version}`, `${folder}/${file}`]);
}

/** From the paths of the files that were bundled. */
export function licences(inputs) {
    const folders = new Set(inputs.map((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]));
    const packaged = [...folders].filter(Boolean).sort().flatMap(licencesOfPackage);
    const all = [["puri", "LICENSE"], ["What the page is made of", SUMMARY], ...FROM_SYSTEM, ...packaged];
    const rule = "=".repeat(80);
    // The mark tells a browser the encoding, which a plain file server does not.
    return "\uFEFF" + all.map(([title, path]) =>
        `${rule}\n${title}\n${rule}\n\n${readFileSync(path, "utf8").trimEnd()}\n`).join("\n\n");
}
