package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showTeach(w http.ResponseWriter, r *http.Request) error {
	return s.renderTeach(w, r, nil)
}

func (s *Site) renderTeach(w http.ResponseWriter, r *http.Request, refusal error) (err error) {
	status, form := s.judgeForm(w, r, r.PostForm, refusal)
	page := model.Teach{Connection: s.connection(r), Games: s.floor.Games(), Form: form}
	if refusal == nil {
		page.Form.Typed = r.URL.Query()
	}
	if rules, err := s.floor.rules(page.Form.Typed.Get("game"), page.Form.Typed.Get("rules")); err == nil {
		page.RuleSet = rules.RuleSet
	}
	if page.Rooms, err = s.classroom.Rooms(r.Context()); err != nil {
		return err
	}
	return render(w, r, status, rooms.TeachPage(page))
}

func (s *Site) openRoom(w http.ResponseWriter, r *http.Request) error {
	ruleSet, terms, err := s.readTerms(r.PostForm)
	code := ""
	if err == nil {
		code, err = s.classroom.Open(r.Context(), &s.lessons[0].Lesson, ruleSet, terms)
	}
	if err != nil {
		return s.renderTeach(w, r, err)
	}
	return redirect(w, r, "/teach/rooms/"+code)
}

func (s *Site) readTerms(form url.Values) (_ model.RuleSet, terms model.Terms, _ error) {
	rules, err := s.floor.rules(form.Get("game"), form.Get("rules"))
	if err != nil {
		return model.RuleSet{}, terms, err
	}
	if rules.Overlapping {
		return model.RuleSet{}, terms, games.Refuse("rules", "A room cannot play %s: its bets overlap, so the class’s net has no exact band. Choose other rules.", rules.FullTitle)
	}
	if terms.Amount, err = games.Amounts().Parse(form.Get("amount")); err == nil {
		err = rules.CheckAmount(terms.Amount)
	}
	if err == nil && games.Normalize(form.Get("rounds")) != "" {
		terms.Cap, err = games.Range{Field: "rounds", Name: "cap on rounds", Min: 1, Max: 100_000}.Parse(form.Get("rounds"))
	}
	return rules.RuleSet, terms, err
}

func (s *Site) deleteRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := s.classroom.Delete(room); err != nil {
		return err
	}
	return redirect(w, r, "/teach")
}

// wayBack is the teacher's page that a form asks to return to, and never another site.
func wayBack(r *http.Request, fallback string) string {
	back := r.PostForm.Get("back")
	if (strings.HasPrefix(back, "/teach/rooms/") || strings.HasPrefix(back, "/board/")) && !strings.ContainsAny(back, `.\%`) {
		return back
	}
	return fallback
}
