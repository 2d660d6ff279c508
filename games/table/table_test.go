package table_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/table/tabletest"
)

// The draws are those of the samples in docs/rules.md and docs/testing.md.
func TestAMoveSaysWhatItDrewAndWhyEachChipWasSettled(t *testing.T) {
	for _, c := range []struct {
		game, sit string
		bets      []string
		want      string // of the last bet
	}{
		{"roulette", "seed=11674487", []string{"number=8"}, "{[4] [{{straight-8 1} 1 four-above}]}"},
		{"roulette", "seed=38", []string{"number=1"}, "{[0] [{{straight-1 1} -1 on-zero}]}"},
		{"roulette", "seed=2075", []string{"number=9"}, "{[15] [{{straight-9 1} 0 same-parity}]}"},
		{"roulette", "seed=2075", []string{"number=41"}, "{[15] [{{straight-41 1} -1 other-half}]}"},
		{"slots", "seed=27295", []string{"stake=5"}, "{[6 6 6] [{{line 5} 95 line}]}"},
		{"craps", "seed=7", []string{"stake=4"}, "{[4 4] []}"},
		{"craps", "seed=7", []string{"stake=4", "stake=9"}, "{[4 4 6 2] [{{line 4} 4 point-made}]}"},
		{"craps", "seed=107", []string{"stake=2", "stake=3&times=1"}, "{[3 6 3 2 6 1] [{{line 3} -3 point-missed}]}"},
	} {
		game := tabletest.Game(t, c.game)
		state := tabletest.Sit(t, game, "amount=50&"+c.sit)
		for _, bet := range c.bets {
			state = tabletest.Make(t, state, game.Play(tabletest.Bet(bet))).State
		}
		if got := fmt.Sprint(state.Turn.Turn); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
		if read, err := game.Decode(
			table.Encode(state),
		); err != nil || !bytes.Equal(table.Encode(read), table.Encode(state)) ||
			fmt.Sprint(read.Turn.Turn) != c.want {
			t.Errorf("%+v reads back as %+v, %v", c, read, err)
		}
	}
}

func TestTheFeeIsChargedOnceHoweverASittingEnds(t *testing.T) {
	game := tabletest.Game(t, "roulette")
	for name, move := range map[string]table.Move{"leaving": game.Leave, "running out": game.Play(tabletest.Bet("number=1"))} {
		result := tabletest.Make(t, tabletest.Sit(t, game, "amount=1&seed=38"), move)
		if result.Fee != 1 || result.State.EndingBalance() != result.State.Balance-1 {
			t.Errorf("%s: %+v", name, result)
		}
	}
	if moved := tabletest.Make(
		t,
		tabletest.Sit(t, game, "amount=9"),
		game.Switch(table.SitInput{}),
	); moved.Fee != 1 ||
		moved.State.Balance != 8 {
		t.Errorf("switching: %+v", moved)
	}
}

// sevens is a source that stops every reel of the classic machine on 7.
type sevens struct{}

func (sevens) IntN(int) int { return 6 }

// Each jackpot costs the machine 19 stakes: five of 10 leave it 50, and one of 2 leaves it 12.
func TestTheCallerSuppliesTheDraws(t *testing.T) {
	game := tabletest.Game(t, "slots")
	rules, _ := game.Rules("classic")
	house := table.House{Source: func(*table.State) games.Source { return sevens{} }}
	first, err := rules.Play(
		tabletest.Sit(t, game, "amount=10"),
		table.Wager{Slip: games.Slip{{Bet: "line", Stake: 10}}, Times: 100},
		house,
	)
	if err != nil || len(first.Rounds) != 5 ||
		!strings.Contains(first.State.Series.Stop, "could not pay its top prize") {
		t.Fatalf("%v: %+v", err, first.State)
	}
	last, err := rules.Play(first.State, table.Wager{Slip: games.Slip{{Bet: "line", Stake: 2}}}, house)
	if err != nil || last.State.Phase != table.BrokeBank || last.State.Balance != 998 {
		t.Errorf("%v: %+v", err, last.State)
	}
}

func TestAForfeitIsARoundButNoTrial(t *testing.T) {
	game := tabletest.Game(t, "craps")
	open := tabletest.Make(t, tabletest.Sit(t, game, "amount=10&seed=7"), game.Play(tabletest.Bet("stake=4"))).State
	left := tabletest.Make(t, open, game.Leave)
	if game.Figures(open).AtRisk != 4 || len(left.Trials) != 0 || len(left.Rounds) != 1 || left.Rounds[0].Net != -4 ||
		left.State.EndingBalance() != 6 {
		t.Errorf("%+v", left)
	}
}

func TestThePointAndTheBankSurviveEncoding(t *testing.T) {
	for name, want := range map[string]table.State{
		"craps": {Point: 8, Turn: table.Turn{PointBefore: 6}},
		"slots": {Bank: 0, Turn: table.Turn{BankBefore: 190}},
	} {
		got, err := tabletest.Game(t, name).Decode(table.Encode(want))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	all := tabletest.Games(f)
	for i, game := range all {
		usual := tabletest.Bet("times=3&bet=" + game.RuleSets[0].Usual.String())
		played := tabletest.Make(f, tabletest.Sit(f, game, "amount=99&seed=7"), game.Play(usual))
		f.Add(uint8(i), table.Encode(played.State))
		f.Add(
			uint8(i),
			[]byte("\x01\x00\x04\x02\x02\x14\x12\x02\x00\x02\x01\x00\x00\x00\x0eclassic\x06\x01\x02\x03\x00"),
		)
	}
	f.Fuzz(func(t *testing.T, index uint8, data []byte) {
		game := all[int(index)%len(all)]
		if first, err := game.Decode(data); err == nil {
			if second, err := game.Decode(
				table.Encode(first),
			); err != nil || second.Worth() != first.Worth() ||
				second.Step != first.Step {
				t.Fatalf("%v: %+v became %+v", err, first, second)
			}
		}
	})
}
