// What Node's objects have beyond their stand-ins, for those that contest programs use every day.

const REST: Record<string, string> = {
    "console": `Console context count countReset createTask dirxml group groupCollapsed groupEnd
        profile profileEnd table timeLog timeStamp`,
    "fs": `([fl]?(chmod|chown|stat|truncate|utimes)|access|appendFile|close|copyFile|cp|exists|
        f(data)?sync|glob|(sym|un|read)?link|mkdir|mkdtemp|open(dir)?|read(dir|v)?|realpath|rename|
        rm(dir)?|statfs|write(File|v)?)(Sync)? [A-Z].* constants createWriteStream openAsBlob
        (un)?watch(File)?`,
    "process": `[gs]et[a-zA-Z]+ [a-z]+(Usage|Memory) abort allowedNodeEnvironmentFlags
        argv0 assert binding chdir config debugPort dlopen domain emitWarning execPath features
        hasUncaught.* initgroups kill loadEnvFile mainModule moduleLoadList p?pid reallyExit
        release report sourceMapsEnabled title umask`,
    "readline": "Interface clearLine clearScreenDown cursorTo emitKeypressEvents moveCursor",
    "readline.Interface": `clearLine columns completer crlfDelay cursor escapeCodeTimeout
        get[A-Z].* history.* input isCompletionEnabled line output removeHistoryDuplicates tabSize
        terminal write`,
    "stream": `(read|writ)able.* asIndexedPairs autoClose bytesRead close closed compose
        (un)?cork destroy(ed|Soon)? drop end errored every fd filter find flatMap forEach isPaused
        iterator map open path pending (un)?pipe pos push read reduce setDefaultEncoding some start
        take toArray unshift wrap`,
};

export function mayBeInNode(object: string, member: string): boolean {
    const names = REST[object]?.replace(/\|?\s+/g, "|") ?? ".*";
    return new RegExp(`^(${names})$`).test(member);
}
