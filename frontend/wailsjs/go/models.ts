export namespace guide {
	
	export interface Input {
	    location: string;
	    primary: boolean;
	}
	export interface Brief {
	    topic: string;
	    lang: string;
	    focus: string;
	    depth: string;
	    noWeb: boolean;
	    inputs: Input[];
	    writer: string;
	    keepLanguage: boolean;
	    reviewOutline: boolean;
	    excluded: string[];
	    wanted: string[];
	    rewrites: Record<string, string>;
	}
	export interface Section {
	    id: string;
	    goal: string;
	    title: string;
	    facts: string[];
	}
	export interface Chapter {
	    id: string;
	    title: string;
	    sections: Section[];
	}
	export interface ChecklistItem {
	    point: string;
	    status: string;
	    reason: string;
	    section: string;
	    publishers: string[];
	}
	export interface Finding {
	    id: string;
	    node: string;
	    kind: string;
	    item: string;
	    subject: string;
	    detail: string;
	    severity: string;
	    state: string;
	    reason: string;
	    sentence?: string;
	    earlier?: string;
	}
	
	export interface Note {
	    kind: string;
	    detail: string;
	}

}

export namespace settings {
	
	export interface Override {
	    setting: string;
	    variable: string;
	}
	export interface Settings {
	    language: string;
	    theme: string;
	    fontSize: number;
	    budget: number;
	    modelUrl: string;
	    model: string;
	    modelContext: number;
	    modelTimeout: number;
	    parallel: number;
	    hedge: boolean;
	    priceInput: number;
	    priceOutput: number;
	    priceCached: number;
	    contact: string;
	    searxngUrl: string;
	    wikipediaUrl: string;
	    duckduckgoUrl: string;
	    tavilyUrl: string;
	    braveUrl: string;
	    gitUrl: string;
	}

}

export namespace view {
	
	export interface Spending {
	    calls: number;
	    inputTokens: number;
	    outputTokens: number;
	    cachedTokens: number;
	    cost: number;
	}
	export interface Call {
	    status: string;
	    error: string;
	    model: string;
	    role: string;
	    skills: string[];
	    millis: number;
	    spent: Spending;
	    prompt: string;
	    reply: string;
	}
	export interface Attempt {
	    status: string;
	    error: string;
	    at: string;
	    millis: number;
	    calls: Call[];
	}
	
	export interface Section {
	    id: string;
	    title: string;
	    text: Text;
	}
	export interface Quote {
	    text: string;
	    html: string;
	    source: number;
	    page: number;
	    start: number;
	    end: number;
	}
	export interface Claim {
	    quotes: Quote[];
	}
	export interface Text {
	    html: string;
	    claims: Claim[];
	}
	export interface Chapter {
	    id: string;
	    title: string;
	    intro: Text;
	    summary: Text;
	    sections: Section[];
	}
	export interface SectionEntry {
	    id: string;
	    title: string;
	    change: string;
	}
	export interface ChapterEntry {
	    id: string;
	    title: string;
	    words: number;
	    sections: SectionEntry[];
	}
	export interface Check {
	    ok: boolean;
	    code: string;
	    message: string;
	    millis: number;
	}
	
	export interface Source {
	    id: string;
	    number: number;
	    title: string;
	    location: string;
	    local: boolean;
	    primary: boolean;
	    publisher: string;
	    licence: string;
	    date: string;
	    citations: number;
	}
	export interface Contents {
	    id: string;
	    version: number;
	    title: string;
	    lang: string;
	    writer: string;
	    date: string;
	    draft: boolean;
	    words: number;
	    coverage: number;
	    notes: guide.Note[];
	    waivers: guide.Finding[];
	    chapters: ChapterEntry[];
	    sources: Source[];
	    place: string;
	    bookmarks: string[];
	}
	export interface Edge {
	    from: string;
	    to: string;
	    kind: string;
	    rounds: number;
	}
	export interface Edit {
	    change: string;
	    text: string;
	}
	export interface Edition {
	    version: number;
	    date: string;
	    words: number;
	    added: number;
	    changed: number;
	    removed: number;
	    spent: Spending;
	}
	export interface Estimate {
	    writer: string;
	    model: string;
	    host: string;
	    remote: boolean;
	    files: number;
	    tokens: number;
	    cost: number;
	    budget: number;
	}
	export interface Node {
	    id: string;
	    stage: string;
	    kind: string;
	    barrier: boolean;
	    open: number;
	    running: number;
	    done: number;
	    failed: number;
	    gate: string;
	    round: number;
	    spent: Spending;
	}
	export interface SkippedSource {
	    id: string;
	    location: string;
	    code: string;
	    detail: string;
	}
	export interface Figures {
	    checklist: guide.ChecklistItem[];
	    coverage: number;
	    repeatRate: number;
	    words: number;
	    sources: Source[];
	    skipped: SkippedSource[];
	    nodes: Node[];
	    spent: Spending;
	    findings: guide.Finding[];
	}
	export interface Fragment {
	    text: string;
	    match: boolean;
	}
	export interface Schedule {
	    when: string;
	    budget: number;
	    next: string;
	}
	export interface Reason {
	    code: string;
	    message: string;
	    ways: string[];
	}
	export interface Guide {
	    id: string;
	    title: string;
	    status: string;
	    reason: Reason;
	    lang: string;
	    writer: string;
	    stage: string;
	    created: string;
	    updated: string;
	    version: number;
	    published: number;
	    coverage: number;
	    words: number;
	    chapters: number;
	    spent: Spending;
	    total: Spending;
	    budget: number;
	    schedule: Schedule;
	}
	export interface Hit {
	    guideId: string;
	    guide: string;
	    chapterId: string;
	    chapter: string;
	    sectionId: string;
	    section: string;
	    snippet: string;
	    parts: Fragment[];
	    marks: string[];
	}
	export interface Key {
	    service: string;
	    set: boolean;
	    variable: string;
	}
	export interface Limits {
	    topic: number;
	    focus: number;
	}
	
	export interface OutlineReview {
	    chapters: guide.Chapter[];
	    unconfirmed: string[];
	}
	export interface Skill {
	    name: string;
	    description: string;
	    text: string;
	}
	export interface Task {
	    key: string;
	    label: string;
	    state: string;
	    class: string;
	    wave: number;
	    attempts: number;
	    error: string;
	}
	export interface Panel {
	    node: Node;
	    tasks: Task[];
	    findings: guide.Finding[];
	    skills: Skill[];
	}
	export interface Publication {
	    on: boolean;
	    address: string;
	    pushed: number;
	    error: string;
	}
	
	
	export interface Recipe {
	    path: string;
	    text: string;
	    changed: boolean;
	}
	export interface Request {
	    topic: string;
	    lang: string;
	    focus: string;
	    depth: string;
	    budget: number;
	    noWeb: boolean;
	    inputs: guide.Input[];
	    keepLanguage: boolean;
	    reviewOutline: boolean;
	}
	export interface Revision {
	    add: guide.Input[];
	    exclude: string[];
	    include: string[];
	    want: string[];
	    section: string;
	    note: string;
	    topic: string;
	    lang: string;
	    writer: string;
	    keepLanguage: boolean;
	    budget: number;
	}
	
	
	export interface SectionChange {
	    id: string;
	    chapter: string;
	    title: string;
	    change: string;
	    edits: Edit[];
	}
	
	export interface SettingsPage {
	    settings: settings.Settings;
	    keys: Key[];
	    keyFile: string;
	    overridden: settings.Override[];
	    writer: string;
	    home: string;
	    version: string;
	    limits: Limits;
	}
	
	
	export interface Snapshot {
	    source: Source;
	    page: number;
	    html: string;
	}
	
	
	export interface Status {
	    id: string;
	    title: string;
	    status: string;
	    reason: Reason;
	    lang: string;
	    writer: string;
	    stage: string;
	    created: string;
	    updated: string;
	    version: number;
	    published: number;
	    coverage: number;
	    words: number;
	    chapters: number;
	    spent: Spending;
	    total: Spending;
	    budget: number;
	    schedule: Schedule;
	    brief: guide.Brief;
	    stages: string[];
	    nodes: Node[];
	    edges: Edge[];
	    blocking: guide.Finding[];
	}
	
	
	export interface Trial {
	    path: string;
	    diff: Edit[];
	    passed: boolean;
	    problem: string;
	    writer: string;
	    words: number;
	    covered: number;
	    spent: Spending;
	    token: string;
	}

}

