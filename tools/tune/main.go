// Command tune searches for better numbers for the steady player. It changes one number of a
// tuning file at random, and keeps the change if the player then wins more of the same simulated games.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"invader/dice"
	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
)

func main() {
	batch := sim.Batch{First: 1, Workers: runtime.NumCPU(), Skill: game.Steady}
	flag.IntVar(&batch.Games, "games", 20_000, "games for each try")
	flag.Uint64Var(&batch.Seed, "seed", 1, "the seed of the games and of the changes")
	tries := flag.Int("tries", 200, "changes to try")
	var recipe game.Recipe
	flag.StringVar(&recipe.Pack, "pack", "", "the pack, whose economy says which numbers are tried")
	flag.Func("with", "an overlay; may be repeated", func(overlay string) error {
		recipe.With = append(recipe.With, overlay)
		return nil
	})
	flag.Parse()
	if flag.NArg() != 1 || batch.Games < 1 {
		log.Fatal("give at least one game, and the tuning file last")
	}
	if err := tune(flag.Arg(0), recipe, &batch, *tries); err != nil {
		log.Fatal(err)
	}
}

// tune writes each gain back at once, so that a search may be stopped at any time.
func tune(path string, recipe game.Recipe, batch *sim.Batch, tries int) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	rules, err := packs.Load(recipe)
	if err != nil {
		return err
	}
	batch.Variants = []sim.Variant{{Rules: rules}}
	economy := "[banked."
	if rules.Economy.ByWorkers && rules.Economy.Fallback == "" {
		economy = "[worked."
	}
	best, most := "", int64(-1)
	trial, luck := string(file), dice.Stream(batch.Seed)
	for try := range tries + 1 {
		won, err := wins(trial, batch)
		if err != nil {
			return err
		}
		if won > most {
			log.Printf("try %d: %d of %d simulated games won", try, won, batch.Games)
			best, most = trial, won
			if err := os.WriteFile(path, []byte(best), 0o644); err != nil {
				return err
			}
		}
		trial = nudge(best, economy, &luck)
	}
	return nil
}

func wins(tuning string, batch *sim.Batch) (int64, error) {
	if _, err := toml.Decode(tuning, &batch.Tuning); err != nil {
		return 0, err
	}
	report, err := batch.Run(context.Background(), func([]sim.Outcome) {})
	if err != nil {
		return 0, err
	}
	return report.Wins, nil
}

var number = regexp.MustCompile(`= (\d+)`)

// nudge moves one number of an economy's tables by up to about half, and leaves the rest of the text as it is.
func nudge(text, economy string, luck *dice.Stream) string {
	all := slices.DeleteFunc(number.FindAllStringSubmatchIndex(text, -1), func(match []int) bool {
		table := text[strings.LastIndex(text[:match[0]], "\n[")+1:]
		return !strings.HasPrefix(table, economy)
	})
	if len(all) == 0 {
		log.Fatal("the file has no number to tune")
	}
	match := all[luck.Intn(len(all))]
	start, end := match[2], match[3]
	n, _ := strconv.Atoi(text[start:end]) // the file has been decoded
	reach := n/2 + 2
	return text[:start] + strconv.Itoa(max(0, n-reach+luck.Intn(2*reach+1))) + text[end:]
}
