package play

import (
	"net/http"
	"slices"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/respond"
)

func (h *Handlers) ShowLobby(w http.ResponseWriter, r *http.Request) error {
	sittings, err := h.sittings(w, r, h.Floor.Floor...)
	if err != nil {
		return err
	}
	var cards []tables.Card
	for i, game := range h.Floor.Floor {
		current, err := game.Rules(sittings[i].Rules)
		if err != nil {
			return err
		}
		for _, rules := range cardsOf(game.RuleSets, current.RuleSet, sittings[i].Seated()) {
			cards = append(cards, tables.Card{RuleSet: rules, View: h.Floor.ViewOf(rules), State: sittings[i].State})
		}
	}
	seatedIn, err := h.Visitors.OpenRoomOf(r)
	if err != nil {
		return err
	}
	return respond.Render(w, r, http.StatusOK, tables.Lobby(cards, seatedIn, h.Sessions.IsTeacher(r)))
}

// cardsOf lists the rule sets that have a card. One that has none takes the default's while it is being played.
func cardsOf(ruleSets []table.RuleSet, current table.RuleSet, seated bool) []table.RuleSet {
	cards := slices.DeleteFunc(slices.Clone(ruleSets), func(rules table.RuleSet) bool { return rules.Blurb == "" })
	if seated && current.Blurb == "" {
		current.Blurb = cards[0].Blurb
		cards[0] = current
	}
	return cards
}
