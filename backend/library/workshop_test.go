package library_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/skill"
	standin "leitfaden/backend/testkit/model"
)

const writeSkill, newRule = "skills/task/write.md", "Address the reader kindly."

func (d *desk) recipe(path string) view.Recipe {
	recipes := whole(d.Recipes())(d.t)
	return recipes[slices.IndexFunc(recipes, func(r view.Recipe) bool { return r.Path == path })]
}

func (d *desk) kindlySkill() string {
	return strings.Replace(d.recipe(writeSkill).Text, "\n- ", "\n- "+newRule+"\n- ", 1)
}

func TestAChangedSkillTakesEffectOnApprovalAndOnlyForNewVersions(t *testing.T) {
	d := newModelDesk(t)
	usesRule := func(id string) bool {
		before := len(d.model.Prompts("write"))
		d.ok(d.Resume(id, 1_000_000))
		d.ends(id, view.Done)
		prompt := d.model.Prompts("write")[before]
		return strings.Contains(prompt.System+prompt.User, newRule)
	}
	d.sample.Budget = 1
	halted := func() string { return d.ends(d.start(d.sample), view.OverBudget).ID }

	trial := whole(d.TryRecipe(t.Context(), writeSkill, d.kindlySkill()))(t)
	if !trial.Passed || trial.Spent.Calls == 0 || !slices.Contains(trial.Diff, view.Edit{Change: view.Added, Text: "- " + newRule + "\n"}) {
		t.Fatalf("trial: %+v", trial)
	}
	if len(must(d.Guides())(t)) > 0 || d.recipe(writeSkill).Changed {
		t.Error("the trial changed the library")
	}
	before := halted()
	d.refused(fault.Invalid, d.ApproveRecipe("guess"))
	d.ok(d.ApproveRecipe(trial.Token))
	d.reopen()
	after := halted()
	if !d.recipe(writeSkill).Changed {
		t.Error("the approval did not last")
	}
	d.ok(d.ResetRecipe(writeSkill))
	if usesRule(before) || !usesRule(after) || usesRule(halted()) {
		t.Error("a version did not keep the skill that it began with")
	}
}

func TestAChangeThatFailsItsTrialCannotBeApproved(t *testing.T) {
	d := newModelDesk(t)
	d.model.On("write", func(standin.Prompt, standin.Reply) standin.Reply { return standin.Reply{Text: "Gern!"} })
	trial := must(d.TryRecipe(t.Context(), writeSkill, d.kindlySkill()))(t)
	if trial.Passed || trial.Problem == "" {
		t.Errorf("trial: %+v", trial)
	}
	d.refused(fault.Invalid, d.ApproveRecipe(trial.Token))
}

func TestBrokenChangesAreRefusedWithFileAndLine(t *testing.T) {
	d := newDesk(t)
	pipeline, prompt := d.recipe("pipeline.yaml").Text, d.recipe(writeSkill).Text
	for _, c := range []struct {
		path, text string
		code       fault.Code
	}{
		{"pipeline.yaml", regexp.MustCompile(`.*gate_guide.*\n`).ReplaceAllString(pipeline, ""), graph.Broken},
		{"pipeline.yaml", strings.Replace(pipeline, "worker: gate_guide", "worker: gate_structure", 1), graph.Broken},
		{"pipeline.yaml", "format: [", graph.Broken},
		{writeSkill, "no front matter", skill.Broken},
		{writeSkill, strings.NewReplacer("{{facts}}", "{{things}}", "facts,", "things,", "facts]", "things]").Replace(prompt), skill.Broken},
		{writeSkill, prompt + strings.Repeat("x", 1<<20), fault.TooLarge},
	} {
		_, err := d.TryRecipe(t.Context(), c.path, c.text)
		if d.refused(c.code, err); !regexp.MustCompile(`(pipeline\.yaml|write\.md):\d+: \w`).MatchString(err.Error()) {
			t.Errorf("no file and line in %q", err)
		}
	}
	d.refused(fault.NotFound, second(d.TryRecipe(t.Context(), "../settings.json", "{}")))
	d.reopen(func(o *library.Options) { o.Pipeline = []byte("format: [") })
	d.refused(graph.Broken, second(d.Example()))
}
