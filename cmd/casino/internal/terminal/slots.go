package terminal

import (
	"fmt"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/slots"
)

// Slots plays one sitting. With debug, the machine's balance follows every
// message.
func (c *Console) Slots(machine *slots.Machine, source games.Source, debug bool) error {
	sitting := machine.Sit(0)
	if debug {
		c.afterMessage = func() { c.print(fmt.Sprintf("[debug] machine balance: %d\n", sitting.Bank)) }
		c.afterMessage()
	}
	amount, err := c.askFirstNumber("Enter the amount of currency you have available: ", games.Amounts())
	if err != nil {
		return err
	}
	sitting = machine.Sit(amount)
	stakes := slots.Stakes()
	prompt := fmt.Sprintf("Place your bet (%d-%d, 0 to leave): ", stakes.Min, stakes.Max)
	for leaving := false; !leaving && !sitting.Over(); {
		answered, err := c.ask(prompt, func(answer string) error {
			if _, err := (games.Range{}).Parse(answer); err == nil { // 0, however it is written
				leaving = true
				return nil
			}
			stake, err := stakes.Parse(answer)
			if err != nil {
				return err
			}
			var spin slots.Spin
			if sitting, spin, err = sitting.Play(stake, source); err == nil {
				c.say("Reels: %s, payout %d, your balance is %d.",
					strings.Join(machine.Faces(spin.Stops), " "), spin.Payout, sitting.Balance)
			}
			return err
		})
		if err != nil {
			return err
		}
		leaving = leaving || !answered
	}
	if sitting.BankBroken() {
		c.say("You broke the bank!")
	}
	c.say("You leave with %d.", sitting.Balance)
	return c.writeErr
}
