package combat

import (
	"invader/dice"
	"invader/internal/board"
)

// CardOdds is the exact chance that the player's card, played in the next
// skirmish, kills a unit, and that their front-liner lives through it.
type CardOdds struct{ Kill, Survive float64 }

// CardOdds weighs every roll that the invader could make against a card.
func (t *Tables) CardOdds(f *Fight, card Hand) (odds CardOdds) {
	ways, all := t.Dice.Ways()
	trial := *f
	s := &trial.Skirmishes[f.Fought]
	var invader, player wing
	t.form(&invader, &trial, s, Invader)
	t.form(&player, &trial, s, Player)
	for _, help := range t.helpOdds(f, s) {
		for i, n := range ways {
			trial.Teams = f.Teams
			invader.play(&invader.profile.Front[i].Hand)
			invader.sum.add(&help.sum)
			player.play(&card)
			t.clash(&trial, &invader, &player)
			p := help.chance * float64(n) / float64(all)
			if s[Player].Score.Hit&trial.Teams[Invader].Dead != 0 {
				odds.Kill += p
			}
			if !trial.Teams[Player].Dead.Has(s[Player].Front) {
				odds.Survive += p
			}
		}
	}
	return odds
}

// helping is a sum of support rows, with its chance.
type helping struct {
	sum    Hand
	chance float64
}

// helpOdds is the chance of each sum of the invader's support rows. Equal sums
// merge, so the work grows with the supporters and not with their throws.
func (t *Tables) helpOdds(f *Fight, s *Skirmish) []helping {
	ways, all := t.Dice.Ways()
	sums := []helping{{chance: 1}}
	for m := range s[Invader].Behind.All() {
		rows := t.Profiles[f.Teams[Invader].Unit(m)].Behind
		if rows == nil {
			continue
		}
		var next []helping // in a fixed order, so that rounding is the same each time
		places := map[Hand]int{}
		for _, h := range sums {
			for i, n := range ways {
				with := h.sum
				rows[i].help(f.Front(s, Invader), &with)
				if _, seen := places[with]; !seen {
					places[with], next = len(next), append(next, helping{sum: with})
				}
				next[places[with]].chance += h.chance * float64(n) / float64(all)
			}
		}
		sums = next
	}
	return sums
}

// Odds is how a battle is likely to go.
type Odds struct {
	Win    float64    // the player has the area afterwards
	Losses [2]float64 // units killed, by camp
}

// OddsTrials battles put the chance to win within about a point of the truth.
const OddsTrials = 6000

// Odds fights the rest of a paired battle many times, with both camps on their tables.
func (t *Tables) Odds(f *Fight, attacker Camp) Odds {
	var tally Tally
	t.Try(f, attacker, &[board.MaxAreaLimit][]Hand{}, OddsTrials, &tally)
	return tally.Odds()
}

// Tally adds up imagined battles, which are fought on dice of its own.
type Tally struct {
	witness      Unwatched
	trials, wins float64
	losses       [2]float64
}

// Odds is the mean of the battles so far.
func (t *Tally) Odds() Odds {
	return Odds{t.wins / t.trials, [2]float64{t.losses[0] / t.trials, t.losses[1] / t.trials}}
}

// Try fights the rest of a paired battle so many times. In each skirmish the player
// has one of that skirmish's plays, each as likely as the next, or with none their tables.
func (t *Tables) Try(f *Fight, attacker Camp, plays *[board.MaxAreaLimit][]Hand, trials int, tally *Tally) {
	trial, w := *f, &tally.witness
	w.Dice = t.Dice
	for range trials {
		trial.Teams, trial.Fought = f.Teams, f.Fought
		for trial.Fought < trial.Count {
			var card *Hand
			if hands := plays[trial.Fought]; hands != nil {
				card = &hands[w.Luck.Intn(len(hands))]
			}
			t.Play(&trial, card, w)
		}
		t.SplashAll(&trial, w)
		tally.trials++
		if winner, ok := t.Winner(&trial, attacker); ok && winner == Player {
			tally.wins++
		}
		for _, c := range Camps {
			tally.losses[c] += float64(trial.Teams[c].Dead.Len())
		}
	}
}

// Unwatched is the Witness of a battle that is only imagined.
type Unwatched struct {
	Dice dice.Dice
	Luck dice.Stream
}

// Roll implements Witness.
func (u *Unwatched) Roll(Camp, board.Unit, bool) int { return u.Dice.Roll(&u.Luck) }

// Skirmished implements Witness.
func (*Unwatched) Skirmished(int) {}

// Splashed implements Witness.
func (*Unwatched) Splashed(Camp, board.Unit) {}
