package web

import (
	"net/http"

	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showLobby(w http.ResponseWriter, r *http.Request) error {
	sittings, err := s.sittings(w, r, s.floor.Floor...)
	if err != nil {
		return err
	}
	var cards []tables.Card
	for i, game := range s.floor.Floor {
		for _, rules := range cardsOf(game.RuleSets, sittings[i].State) {
			cards = append(cards, tables.Card{RuleSet: rules, View: s.floor.viewOf(rules), State: sittings[i].State})
		}
	}
	seatedIn, err := s.openRoomOf(r)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, tables.Lobby(cards, seatedIn, s.sessions.IsTeacher(r)))
}

// cardsOf lists the rule sets that have a card. One that has none takes the default's while it is being played.
func cardsOf(ruleSets []model.RuleSet, state model.State) (cards []model.RuleSet) {
	for _, rules := range ruleSets {
		if rules.Blurb != "" {
			cards = append(cards, rules)
		} else if state.Seated() && state.Rules == rules.Name {
			rules.Blurb = cards[0].Blurb
			cards[0] = rules
		}
	}
	return cards
}
