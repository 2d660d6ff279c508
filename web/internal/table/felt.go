package table

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/model"
)

const mostOnABet = 10_000

// A felted adapter has a layout where chips are put down before they are played.
type felted interface {
	// lay returns the felt before the form's own chips go on it.
	lay(rules *Rules, s model.State, form url.Values) model.Felt
	// quote works out what the chips stand to do, and returns why they could not be played.
	quote(rules *Rules, s model.State, felt *model.Felt) error
}

// Felt returns the chips that a form has put down, after the press that it
// names. The script makes these presses in the browser; without it they come here.
func (r *Rules) Felt(s model.State, form url.Values) model.Felt {
	adapter, hasFelt := r.adapter.(felted)
	if !hasFelt || !s.Seated() {
		return model.Felt{}
	}
	felt := adapter.lay(r, s, form)
	var unreadable error
	if games.Normalize(form.Get("bet")) != "" {
		felt.Slip, unreadable = r.entry.ParseSlip(form.Get("bet"))
	}
	before := felt.Slip.String()
	refused := r.press(s, &felt, form)
	if felt.Undo = form.Get("undo"); felt.Slip.String() != before {
		felt.Undo = before
	}
	if err := cmp.Or(unreadable, refused, adapter.quote(r, s, &felt)); err != nil {
		felt.Problem = err.Error()
	}
	return felt
}

func (r *Rules) press(s model.State, felt *model.Felt, form url.Values) (err error) {
	tool, spot := form.Get("tool"), form.Get("spot")
	if tool == "pick" {
		spot = form.Get("pick")
	}
	ready := slices.IndexFunc(felt.Ready, func(ready model.Ready) bool { return ready.Slip.String() == form.Get("ready") })
	switch {
	case spot != "" && form.Get("chip") == "down":
		felt.Spent = felt.Spent && felt.Slip.On(spot) == 0
		return takeOff(s, felt, spot)
	case spot != "":
		err = r.putDown(s, felt, spot, form.Get("chip"))
	case ready >= 0:
		felt.Slip, felt.Keep = atLeast(felt.Slip, felt.Ready[ready].Now), felt.Ready[ready].Slip.String()
	case tool == "rebet":
		felt.Slip = atLeast(felt.Slip, felt.Rebet)
	case tool == "double":
		felt.Slip = slices.Clone(felt.Slip)
		for i, chip := range felt.Slip {
			felt.Slip[i].Stake = max(chip.Stake, min(2*chip.Stake, limitOf(felt, chip.Bet).Most-s.Riding.On(chip.Bet)))
		}
	case tool == "undo":
		felt.Slip, _ = r.entry.ParseSlip(form.Get("undo")) // nothing, before the first chip
		felt.Down = nil
	case tool == "clear":
		felt.Slip, felt.Down, felt.Keep = nil, nil, ""
	default:
		return nil
	}
	felt.Spent = false
	return err
}

func limitOf(felt *model.Felt, bet string) model.Limit {
	if felt.Limits == nil {
		return model.Limit{Unit: 1, Most: mostOnABet}
	}
	return felt.Limits[bet]
}

// putDown snaps a chip to the bet's unit and to its limit.
func (r *Rules) putDown(s model.State, felt *model.Felt, bet, typedChip string) error {
	if _, listed := r.bets[bet]; !listed {
		_, err := r.entry.ParseSlip(bet)
		return err
	}
	if felt.Spent {
		felt.Slip = nil
	}
	value, err := games.Range{Field: "chip", Name: "chip", Min: 1, Max: mostOnABet}.Parse(typedChip)
	if err != nil {
		return err
	}
	limit, held := limitOf(felt, bet), felt.Slip.On(bet)
	stake := min(max((value+limit.Unit/2)/limit.Unit, 1)*limit.Unit, limit.Most-held-s.Riding.On(bet))
	if stake <= 0 { // the rules word the refusal
		tried := model.Felt{Slip: atLeast(felt.Slip, games.Slip{{Bet: bet, Stake: held + limit.Unit}})}
		return r.adapter.(felted).quote(r, s, &tried)
	}
	felt.Slip = atLeast(felt.Slip, games.Slip{{Bet: bet, Stake: held + stake}})
	return nil
}

// takeOff lifts a chip that is not played yet, or else marks the riding one to come down, or to stay after all.
func takeOff(s model.State, felt *model.Felt, bet string) error {
	switch {
	case felt.Slip.On(bet) != 0:
		felt.Slip = slices.DeleteFunc(slices.Clone(felt.Slip), func(chip games.Chip) bool { return chip.Bet == bet })
	case slices.Contains(felt.Down, bet):
		felt.Down = slices.DeleteFunc(felt.Down, func(down string) bool { return down == bet })
	case slices.Contains(felt.Committed, bet):
		return games.Refuse("down", "That bet has its number, so it stays until it wins or loses.")
	case s.Riding.On(bet) > 0:
		felt.Down = append(felt.Down, bet)
	}
	return nil
}

// atLeast raises each of a slip's stakes to another's.
func atLeast(slip, other games.Slip) games.Slip {
	slip = slices.Clone(slip)
	for _, chip := range other {
		if at := slices.IndexFunc(slip, func(c games.Chip) bool { return c.Bet == chip.Bet }); at >= 0 {
			slip[at].Stake = max(slip[at].Stake, chip.Stake)
		} else {
			slip = append(slip, chip)
		}
	}
	return slip
}
