// The interface's own words, in English and Korean. Rules and verdicts come worded from the core.

export const LABELS = {
    tagline: ["Paste a program, get its counterexample", "코드를 붙여 넣으면 반례를 찾아 줍니다"],
    otherLocale: ["한국어", "English"],
    theme: ["Light or dark", "밝은 화면, 어두운 화면"],
    private: ["Your code never leaves this browser.", "코드는 이 브라우저 밖으로 나가지 않습니다."],
    offline: ["Works offline.", "오프라인에서도 쓸 수 있습니다."],
    licences: ["Licences", "라이선스"],
    dismiss: ["Dismiss", "닫기"],
    copy: ["Copy", "복사"],
    copied: ["Copied", "복사했습니다"],
    copyLink: ["Copy link", "링크 복사"],
    download: ["Download", "다운로드"],
    undo: ["Undo", "되돌리기"],
    replacedText: ["This has replaced the earlier text.", "앞의 내용을 이 내용으로 바꿨습니다."],
    changedElsewhere: ["This was changed in another tab.", "다른 탭에서 바꾼 내용입니다."],

    problem: ["Problem", "문제"],
    problems: ["Problems", "문제 목록"],
    search: ["Number or title", "문제 번호나 제목"],
    another: ["Another problem", "목록에 없는 문제"],
    anotherNote: ["describe its input yourself", "입력 형식을 직접 적기"],
    startNamed: ["Start “{0}”", "‘{0}’ 새로 만들기"],
    mine: ["yours", "내 문제"],
    unnamed: ["My problem", "내 문제"],
    rename: ["Rename", "이름 바꾸기"],
    delete: ["Delete", "삭제"],
    deleted: ["“{0}” has been deleted.", "‘{0}’ 문제를 삭제했습니다."],
    deletedElsewhere: ["“{0}” was deleted in another tab.", "다른 탭에서 ‘{0}’ 문제를 삭제했습니다."],
    allowance: [
        "{0} gets {1} s and {2} MB: contests allow some languages extra time and memory.",
        "{0} 코드에는 언어별 추가 시간과 메모리를 더해 {1}초, {2} MB를 줍니다."],
    exampleInput: ["Example input", "예제 입력"],
    exampleOutput: ["Example output", "예제 출력"],
    hints: ["Hints", "힌트"],
    showHint: ["Show hint {0} of {1}", "힌트 {0}/{1} 보기"],

    program: ["Your program", "내 코드"],
    language: ["Language", "언어"],
    starter: ["Starter", "시작 코드"],
    openFile: ["Open file", "파일 열기"],
    emptyProgram: [
        "Paste, type or drop a program in Python, JavaScript, C or C++.",
        "Python, JavaScript, C, C++ 코드를 붙여 넣거나 파일을 끌어다 놓으세요."],
    leaveEditor: ["Esc, then Tab, leaves the editor", "Esc 다음 Tab으로 편집기 나가기"],
    firstProgram: [
        "This program passes the example, yet it is wrong. Try it, or paste your own.",
        "예제는 맞지만 틀린 코드입니다. 그대로 돌려 보거나 내 코드를 붙여 넣으세요."],
    recognised: ["Recognised as {0}.", "{0} 코드로 인식했습니다."],
    replaced: ["This has replaced your {0} draft.", "쓰고 있던 {0} 코드를 이 코드로 바꿨습니다."],
    draftKept: ["Your {0} draft is kept.", "쓰고 있던 {0} 코드는 따로 남아 있습니다."],
    bringText: ["Use it as {0}", "{0} 코드로 가져오기"],
    otherProblem: ["Your draft stays with the last problem.", "쓰던 코드는 앞의 문제에 남아 있습니다."],
    bringHere: ["Use it for this one", "이 문제로 가져오기"],
    noProgram: ["Paste or type a program first.", "먼저 코드를 붙여 넣으세요."],
    fileTooLarge: ["{0} is too large: the limit is {1} MB.", "{1} MB가 넘는 파일은 열 수 없습니다: {0}"],
    fileUnreadable: ["{0} cannot be read as text.", "텍스트로 읽을 수 없는 파일입니다: {0}"],
    noReference: [
        "{0} cannot run in a browser, so it cannot be the reference.",
        "{0} 코드는 브라우저에서 실행할 수 없어 정답 코드로 쓸 수 없습니다."],

    run: ["Find a counterexample", "반례 찾기"],
    stop: ["Stop", "중단"],
    downloading: ["Downloading {0}: {1} of {2} MB", "{0} 내려받는 중: {1} / {2} MB"],
    starting: ["Starting…", "준비하는 중…"],
    compiling: ["Compiling…", "컴파일하는 중…"],
    stopping: ["Stopping…", "중단하는 중…"],
    result: ["Result", "결과"],
    noResult: [
        "Press “Find a counterexample”. If an input breaks your program, it will be shown here, " +
            "made as small as possible.",
        "‘반례 찾기’를 누르세요. 코드가 틀리는 입력을 찾으면 최대한 작게 줄여서 여기에 보여 줍니다."],
    outdated: [
        "There have been changes since this result.", "이 결과가 나온 뒤에 고친 내용이 있습니다."],
    goToLine: ["Go to line {0}", "{0}번 줄로 이동"],
    seekingFix: ["Looking for a small change that makes it pass…", "조금만 고쳐서 통과하는 방법을 찾는 중…"],
    showFix: ["Show the change", "고친 내용 보기"],
    applyFix: ["Apply it and run again", "적용하고 다시 실행"],
    appliedFix: ["The change has been applied.", "고친 내용을 적용했습니다."],
    picture: ["Why that is the answer", "이 답이 나오는 이유"],
    command: ["With puri installed", "puri를 설치했다면"],
    nothing: ["(nothing)", "(없음)"],
    clipped: [
        "Only a part is shown. Copy or download it for the whole.",
        "일부만 보여 줍니다. 전체는 복사하거나 다운로드해서 보세요."],
    downloadFailed: ["{0} could not be downloaded", "{0} 실행 환경을 내려받지 못했습니다"],
    downloadAdvice: [
        "A language needs a connection the first time that it is used. Connect and press again; " +
            "if you are connected, reload the page.",
        "언어마다 처음 한 번은 인터넷 연결이 필요합니다. 연결한 뒤 다시 눌러 주세요. " +
            "이미 연결되어 있다면 페이지를 새로고침하세요."],
    fault: ["puri itself has failed", "puri에 오류가 생겼습니다"],
    faultAdvice: [
        "This says nothing about your program. Reload the page and try again.",
        "내 코드가 틀렸다는 뜻은 아닙니다. 페이지를 새로고침한 뒤 다시 해 보세요."],

    trialNote: [
        "{0} cannot run in a browser. Press the button for a few inputs to run yourself.",
        "{0} 코드는 브라우저에서 실행할 수 없습니다. 아래 버튼을 눌러 직접 돌려 볼 입력을 받으세요."],
    getInputs: ["Get inputs to try", "돌려 볼 입력 받기"],
    trial: ["Try these inputs yourself", "이 입력들을 직접 돌려 보세요"],
    trialIntro: [
        "Run your program on each, and paste what it prints to have it checked.",
        "입력을 하나씩 내 코드에 넣어 보고, 나온 출력을 붙여 넣으면 채점합니다."],
    functionTrialIntro: [
        "These are your function's arguments. Add each as a test case on the problem's site, " +
            "and paste what the function returns to have it checked.",
        "함수에 넘길 인자입니다. 문제 사이트에서 테스트 케이스로 추가해 실행하고, 반환값을 붙여 넣으면 채점합니다."],
    ownTrialIntro: [
        "Run your program and the reference on each, and compare what they print.",
        "입력을 하나씩 내 코드와 정답 코드에 넣어 보고, 두 출력을 비교하세요."],
    numberedInput: ["Input {0}", "입력 {0}"],
    yourOutput: ["Your output", "내 출력"],

    explain: ["Explain an input", "입력 해설"],
    explainIntro: [
        "Paste an input to see its answer, and why.", "입력을 붙여 넣으면 정답과 그 이유를 보여 줍니다."],
    input: ["Input", "입력"],
    backToExample: ["Use example", "예제 넣기"],
    drawnCase: ["The case to draw", "그림으로 볼 케이스"],
    caseAndAnswer: ["Case {0} of {1}: {2}", "케이스 {0} / {1}: {2}"],
    inputNotKept: [
        "This input is too long to outlast a reload.", "이 입력은 너무 길어서 새로고침하면 사라집니다."],
    answer: ["Answer", "정답"],
    atLine: ["Line {0}: {1}", "{0}번 줄: {1}"],

    ownName: ["Name of the problem", "문제 이름"],
    ownIntro: [
        "Describe the input, and puri makes nasty ones and shrinks the one that fails.",
        "입력 형식을 적으면 puri가 까다로운 입력을 만들고, 찾은 반례를 작게 줄여 줍니다."],
    found: ["Counterexamples so far, which run first", "지금까지 찾은 반례 (먼저 실행합니다)"],
    statementStep: ["1. Paste the problem's page", "1. 문제 페이지 붙여 넣기"],
    statement: ["The problem's page", "문제 페이지"],
    emptyStatement: [
        "On the problem's page, select all and copy. Then paste it here.",
        "문제 페이지에서 전체 선택, 복사한 뒤 여기에 붙여 넣으세요."],
    exampleStep: ["Or paste an example input alone:", "예제 입력만 붙여 넣어도 됩니다."],
    notAllowed: ["This input is not allowed", "이 입력은 문제의 조건에 어긋납니다"],
    changeLine: ["Change line {0}", "{0}번 줄 고치기"],
    descriptionStep: ["2. Check the description", "2. 입력 형식 확인하기"],
    limitsStep: ["3. Check the limits", "3. 제한 확인하기"],
    referenceStep: ["4. Add a reference program", "4. 정답 코드 넣기"],
    runStep: ["5. Paste your program, and press the button under it", "5. 내 코드를 붙여 넣고 그 아래 버튼 누르기"],
    description: ["Description of the input", "입력 형식"],
    emptyDescription: [
        "It is drafted from the page or the example, and its guesses are marked.",
        "문제 페이지나 예제를 붙여 넣으면 초안이 나옵니다. 추측한 줄에는 표시가 붙습니다."],
    noDescription: ["Paste an example, or describe the input.", "예제를 붙여 넣거나 입력 형식을 적으세요."],
    redraft: ["Draft it again", "초안 다시 만들기"],
    redrafted: ["This draft has replaced your description.", "적어 둔 입력 형식을 새 초안으로 바꿨습니다."],
    sample: ["Sample {0}", "만든 입력 {0}"],
    limitsNote: [
        "Give a tolerance, such as 1e-6, only if the statement allows an error in the answer.",
        "허용 오차는 문제에서 오차를 허용할 때만 1e-6처럼 적으세요."],
    seconds: ["Time (s)", "시간 제한 (초)"],
    megabytes: ["Memory (MB)", "메모리 제한 (MB)"],
    tolerance: ["Tolerance", "허용 오차"],
    badLimit: ["“{0}” is not a number from {1} to {2}.", "{1} 이상 {2} 이하의 수를 적으세요: {0}"],
    reference: ["Reference", "정답 코드"],
    referenceNote: [
        "Any program that is right, however slow. Without one, only crashes and time are judged.",
        "느려도 답이 확실한 코드면 됩니다. 없으면 런타임 에러와 시간 초과만 찾습니다."],
    held: [
        "This reference came in a link, and does not run until you allow it. Read it first: " +
            "if it is wrong, so are the results.",
        "링크로 받은 정답 코드입니다. 허용하기 전에는 실행하지 않습니다. 이 코드가 틀리면 결과도 틀리니 먼저 읽어 보세요."],
    allow: ["Allow it to run", "실행 허용"],
    manual: ["Manual", "설명서"],
    syntax: ["How to write a description", "입력 형식 적는 법"],
    syntaxNumbers: [
        "A line for each line of the input. A bound may use earlier names",
        "한 줄이 입력의 한 줄입니다. 범위에 앞의 이름을 쓸 수 있습니다"],
    syntaxList: ["N numbers on one line", "한 줄에 수 N개"],
    syntaxOrder: ["Also sorted, descending", "순열. sorted, descending도 있습니다"],
    syntaxWord: ["Characters, then the lengths", "문자 집합과 길이"],
    syntaxChoice: ["One of some words", "여러 단어 중 하나"],
    syntaxRepeat: [
        'Lines that repeat; also until "0 0", until eof', '반복되는 줄. until "0 0", until eof도 있습니다'],
    syntaxEither: ["Lines of several kinds", "종류가 여럿인 줄"],
    syntaxGrid: ["The open cell first, the wall second", "격자. 빈칸, 벽 순서로 적습니다"],
    syntaxSpaced: ["A grid with spaces between its cells", "칸 사이에 공백이 있는 격자"],
    syntaxTable: [
        "A table with negative numbers. A grid's cell is only one character",
        "음수가 있는 표. 격자의 칸은 한 글자라서 이렇게 적습니다"],
    syntaxCount: [
        "A has at least one 1; the grid has at most nine", "A에 1이 하나 이상, 격자에 1이 아홉 개 이하"],
    syntaxGraph: ["M edges with a weight; N-1 edges", "가중치가 있는 간선 M개, 트리의 간선 N-1개"],
    syntaxRequire: ["What the statement guarantees", "문제에서 보장하는 조건"],

    badLink: [
        "This link names no problem. It may have been cut short.",
        "링크에 문제가 적혀 있지 않습니다. 주소가 잘렸는지 확인하세요."],
    unknownProblem: [
        "This link is to a problem that puri does not have: {0}", "puri에 없는 문제의 링크입니다: {0}"],
    startProblem: ["Start one of that name", "이 이름으로 새로 만들기"],
    linkRefused: [
        "This link is longer than any that puri makes, so it was not opened.",
        "puri가 만드는 링크보다 길어서 열지 않았습니다."],
    sharedBeside: [
        "The link's problem is here as “{0}”. Your own “{1}” is unchanged.",
        "링크의 문제를 ‘{0}’ 이름으로 열었습니다. 원래 있던 ‘{1}’ 문제는 그대로입니다."],
    linkTooLong: [
        "This is too long for a link. Send it as a file.", "너무 길어 링크에 담을 수 없습니다. 파일로 보내세요."],
    linkHasReference: [
        "The link holds the problem and its reference, but not your program.",
        "링크에 문제와 정답 코드를 담았습니다. 내 코드는 담지 않았습니다."],
    referenceTooLong: [
        "With the reference, this is too long for a link, so nothing was copied.",
        "정답 코드까지 담으면 링크가 너무 길어서 복사하지 않았습니다."],
    copyWithout: ["Copy it without the reference", "정답 코드 빼고 복사"],
    copyFailed: [
        "The browser did not allow copying. Select the text and copy it.",
        "브라우저가 복사를 허용하지 않습니다. 직접 선택해서 복사하세요."],
    storageUnavailable: [
        "This browser is not saving your drafts. Copy your code before you leave.",
        "이 브라우저에서는 코드가 저장되지 않습니다. 창을 닫기 전에 복사해 두세요."],
    storageFull: [
        "The browser's storage is full, so your latest changes are not saved. Copy your code " +
            "before you leave.",
        "브라우저의 저장 공간이 가득 차서 방금 고친 내용이 저장되지 않았습니다. 창을 닫기 전에 복사해 두세요."],
    draftNewer: [
        "A newer puri saved {0}. It is left as it is, and changes to it here are not saved.",
        "더 새로운 puri가 저장한 내용({0})이라 읽을 수 없습니다. 그대로 두었고, 여기서 고친 것은 저장되지 않습니다."],
    draftDamaged: [
        "The saved {0} is damaged. It is left as it is, and changes to it here are not saved.",
        "저장된 내용({0})이 손상되었습니다. 그대로 두었고, 여기서 고친 것은 저장되지 않습니다."],
    draftChanged: [
        "Another tab has changed the text that you are editing. Your changes are not saved yet.",
        "지금 고치는 내용을 다른 탭에서도 고쳤습니다. 여기서 고친 것은 아직 저장되지 않았습니다."],
    keepMine: ["Keep this tab's", "이 탭의 내용 저장"],
    takeTheirs: ["Use the other tab's", "다른 탭의 내용 가져오기"],
    overwrite: ["Overwrite it", "덮어쓰기"],
    newRelease: ["A new release of puri is ready.", "puri의 새 버전이 준비되었습니다."],
    newReleaseWaits: [
        "A new release of puri is ready. Close its other tabs, then reload.",
        "puri의 새 버전이 준비되었습니다. 다른 puri 탭을 닫고 새로고침하세요."],
    reload: ["Reload", "새로고침"],
    cannotStart: [
        "puri could not start. Check the connection and reload. It needs a browser with " +
            "WebAssembly.",
        "puri를 시작하지 못했습니다. 인터넷 연결을 확인하고 새로고침하세요. WebAssembly를 지원하는 브라우저가 필요합니다."],
} satisfies Record<string, [english: string, korean: string]>;

export type Label = keyof typeof LABELS;
