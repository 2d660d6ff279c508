package terminal

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/random"
)

// AskSeed opens the dice and craps dialogues.
func (c *Console) AskSeed() (games.Source, error) {
	seed, err := c.askFirstNumber("Enter seed value: ", random.Seeds())
	return random.NewC(int32(seed)), err
}

// Dice prints five rolls.
func (c *Console) Dice(source games.Source) error {
	for range 5 {
		c.say("%s", describeRoll(craps.Throw(source)))
	}
	return c.writeErr
}

// Craps plays games until the player has had enough. Under the simple rules
// the assignment plays one game and asks nothing.
func (c *Console) Craps(rules craps.Rules, source games.Source) error {
	c.answered = true // a seed given as a flag stands for the first answer
	for again := true; again; {
		c.playCraps(rules, source)
		if again = false; rules == craps.Simple {
			break
		}
		_, err := c.ask("Play again? ", func(answer string) error {
			choice, err := games.Choice{Name: "answer", Options: []string{"y", "yes", "n", "no"}}.Parse(answer)
			again = choice == "y" || choice == "yes"
			return err
		})
		if err != nil {
			return err
		}
	}
	return c.writeErr
}

func (c *Console) playCraps(rules craps.Rules, source games.Source) {
	game, verdict := craps.Game{Rules: rules}, craps.RollAgain
	for !verdict.Decided() {
		roll := craps.Throw(source)
		switch game, verdict = game.Judge(roll.Sum()); verdict {
		case craps.Win:
			c.say("%s Player wins!", describeRoll(roll))
		case craps.Lose:
			c.say("%s House wins!", describeRoll(roll))
		case craps.PointSet:
			c.say("%s setpoint is %d!", describeRoll(roll), game.Point)
		case craps.RollAgain:
			c.say("%s roll again", describeRoll(roll))
		}
	}
}

func describeRoll(roll craps.Roll) string {
	return fmt.Sprintf("Player rolled %d + %d = %d", roll[0], roll[1], roll.Sum())
}
