package model_test

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"leitfaden/backend/skill"
	"leitfaden/backend/testkit/model"
	"leitfaden/skills"
)

func post(user string) *httptest.ResponseRecorder {
	body, _ := json.Marshal(map[string]any{"messages": []any{map[string]any{"role": "user", "content": user}}})
	response := httptest.NewRecorder()
	model.New().ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/v1/messages", strings.NewReader(string(body))))
	return response
}

func TestEveryShippedTaskGetsAWholeReply(t *testing.T) {
	set, err := skill.Load(skills.FS)
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range set.List() {
		if task.Kind != skill.Task {
			continue
		}
		values := skill.Values{}
		for _, name := range task.Placeholders {
			values[name] = cmp.Or(map[string]string{"count": "2"}[name], "1: Tea is a drink.\n2: Tea is hot.")
		}
		prompt, _ := set.Compose(task.Name, "en", values)
		if response := post(prompt.User); response.Code != http.StatusOK || !strings.Contains(response.Body.String(), skill.End) {
			t.Errorf("%s: %d %s", task.Name, response.Code, response.Body)
		}
	}
}

func TestAnUnknownTaskFailsLoudly(t *testing.T) {
	if response := post(skill.TaskHeading + "haiku\n\nWrite one."); response.Code != http.StatusBadRequest || !strings.Contains(response.Body.String(), "haiku") {
		t.Error(response.Code, response.Body)
	}
}
