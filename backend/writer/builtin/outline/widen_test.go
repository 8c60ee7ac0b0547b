package outline

import (
	"reflect"
	"testing"

	"leitfaden/backend/writer/builtin/study"
)

func TestANarrowTitleIsWidenedOrCompleted(t *testing.T) {
	document := &study.Document{}
	document.Lang = "en"
	heading := func(title string, holdsOthers bool, under ...float64) *chapter {
		return &chapter{
			title: title, terms: []string{title}, part: &study.Part{Document: document}, holdsOthers: holdsOthers, breadth: 1,
			under: under, naming: make([]float64, len(under)), fits: []float64{1, 1, 1, 1, 1, 1},
		}
	}
	for want, rival := range map[string]*chapter{
		"Drive train":          heading("Drive train", true, 1, 1, 1, 1, 0, 0),
		"Chains and Sprockets": heading("Sprockets", false, 0, 1, 0, 0, 0, 0),
		"Chains":               heading("Saddles", false, 0, 0, 0, 0, 0, 0),
	} {
		chapters := []*chapter{heading("Chains", false, 1, 0, 0, 0, 0, 0)}
		ts := &Themes{of: map[*study.Part]*theme{rival.part: {}}}
		ts.widen(chapters, [][]int{{0, 1, 2, 3, 4, 5}}, []*chapter{chapters[0], rival}, nil, []float64{1, 1, 1, 1, 1, 1})
		if chapters[0].title != want {
			t.Errorf("beside %q the title is %q, want %q", rival.title, chapters[0].title, want)
		}
	}
}

func TestAWiderHeadingBringsItsSectionsUnlessTheyAreAtHome(t *testing.T) {
	wide := &chapter{under: []float64{1, 1, 1, 0}}
	brakes := &chapter{terms: []string{"brake"}, under: []float64{0, 0, 0, 1}, naming: make([]float64, 4)}
	var sections []*section
	for _, term := range []string{"chain", "sprocket", "brake", "pad"} {
		sections = append(sections, &section{theme: &theme{terms: []string{term}}})
	}
	groups := [][]int{{0}, {1, 2, 3}}
	reclaim(0, []*chapter{wide, brakes}, groups, sections)
	if want := [][]int{{0, 1}, {2, 3}}; !reflect.DeepEqual(groups, want) {
		t.Errorf("the groups are %v, want %v", groups, want)
	}
}
