package view

// Recipe is a file that says how guides are made: the pipeline or a skill.
type Recipe struct {
	Path    string `json:"path"` // "pipeline.yaml", or such as "skills/task/write.md"
	Text    string `json:"text"`
	Changed bool   `json:"changed"` // differs from the default
}

// Trial is the outcome of trying a changed recipe on the example.
type Trial struct {
	Path    string   `json:"path"`
	Diff    []Edit   `json:"diff"` // line by line
	Passed  bool     `json:"passed"`
	Problem string   `json:"problem"` // why it did not pass
	Writer  string   `json:"writer"`  // the built-in writer reads no skills
	Words   int      `json:"words"`
	Covered float64  `json:"covered"`
	Spent   Spending `json:"spent"`
	Token   string   `json:"token"` // approves exactly this text; empty unless it passed
}

// Publication says where a guide is kept in git.
type Publication struct {
	On      bool   `json:"on"`
	Address string `json:"address"`
	Pushed  int    `json:"pushed"` // the newest version that has arrived
	Error   string `json:"error"`  // of the last push
}
