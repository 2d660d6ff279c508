package web

import (
	"net/http"
	"slices"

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
		current, err := game.Rules(sittings[i].Rules)
		if err != nil {
			return err
		}
		for _, rules := range cardsOf(game.RuleSets, current.RuleSet, sittings[i].Seated()) {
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
func cardsOf(ruleSets []model.RuleSet, current model.RuleSet, seated bool) []model.RuleSet {
	cards := slices.DeleteFunc(slices.Clone(ruleSets), func(rules model.RuleSet) bool { return rules.Blurb == "" })
	if seated && current.Blurb == "" {
		current.Blurb = cards[0].Blurb
		cards[0] = current
	}
	return cards
}
