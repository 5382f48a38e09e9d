package script

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/textfile"
	"invader/packs"
	"invader/paths"
	"invader/rules"
)

// keep gives a new game its save.
func (d *dialogue) keep(h *history.History) (err error) {
	if d.savePath == "" {
		err = h.KeepNew()
	} else {
		err = h.Keep(d.savePath)
	}
	if err == nil {
		d.savePath = ""
		d.say("Every step is saved in " + h.Path() + ".")
	}
	return err
}

// useSave opens the save that the player named, or reserves its place for a new game.
func (d *dialogue) useSave(path string) error {
	if !history.Vacant(path) {
		return d.open(path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return textfile.Problem{File: path, What: "there is no such folder", Fix: "check the path"}
	}
	d.savePath = path
	return nil
}

// open plays on from a save, and says where it stands.
func (d *dialogue) open(path string) error {
	h, err := history.Open(path)
	if err != nil {
		return err
	}
	err = d.Close()
	d.History = h
	if h.Notice != "" {
		d.say(h.Notice + ".")
	}
	d.say(d.voice().Standing())
	for step := range h.Steps {
		d.say("The last step was:")
		d.tell(step.Entries)
		break
	}
	return err
}

func (d *dialogue) welcome() error {
	saves := history.List()
	if d.savePath != "" || len(saves) == 0 {
		return d.setUp()
	}
	question := "Enter continues " + saves[0].Name + ". Type new for a new game, or saves for your others."
	_, over := Standing(saves[0].Path)
	if over {
		question = "Your last game, " + saves[0].Name + ", is finished. Enter sets up a new one, or type saves."
	}
	return d.ask(question, func(answer notation.Line) error {
		switch {
		case !answer.Blank():
			return unknownAnswer(answer)
		case over:
			return d.setUp()
		}
		return d.open(saves[0].Path)
	})
}

// Standing says how far a saved game has come, and whether it is over.
func Standing(path string) (text string, over bool) {
	h, err := history.Read(path)
	if err != nil {
		return "", false // opening it says what is wrong
	}
	return narrate.VoiceOf(h.Game).Standing(), h.Game.Over()
}

// choice is one of a question's numbered answers.
type choice struct{ id, text string }

// pick asks for some choices by number or name, and hands their ids to take.
func (d *dialogue) pick(question string, choices []choice, most int, take func(ids []string) error) error {
	known, l := make([]string, len(choices)), lexicon{}
	for i, c := range choices {
		d.say(fmt.Sprint(i+1, ". ", c.text))
		title, _, _ := strings.Cut(c.text, ":")
		known[i], l[names.Fold(c.id)], l[names.Fold(title)], l[strconv.Itoa(i+1)] = c.id, c.id, c.id, c.id
	}
	return d.ask(question, func(answer notation.Line) error {
		ids := slices.DeleteFunc(l.join(answer.Words), func(word string) bool { return word == "and" || word == "none" })
		for _, id := range ids {
			if !slices.Contains(known, id) {
				return &rules.Refusal{What: names.Quote(id) + " is not on the list", Fix: names.Suggest(id, known)}
			}
		}
		if len(ids) > most || answer.Options != nil {
			return &rules.Refusal{What: "that is too much for one answer", Fix: "give a number or a name from the list"}
		}
		return take(ids)
	})
}

// pickOne is pick for one choice, which is the first unless the player says. A lone one is not asked about.
func (d *dialogue) pickOne(question string, choices []choice, take func(id string) error) error {
	if len(choices) == 1 {
		return take(choices[0].id)
	}
	return d.pick(question+" Give its number or name. Enter for the first.", choices, 1, func(ids []string) error {
		return take(append(ids, choices[0].id)[0])
	})
}

func (d *dialogue) pickSave() error {
	var choices []choice
	files := map[string]string{}
	for _, s := range history.List() {
		if d.History == nil || s.Path != d.History.Path() {
			_, over := Standing(s.Path)
			date := s.Played.Format("2 January 2006, 15:04")
			text := s.Name + either(over, ": finished ", ": last played ") + date + "."
			choices, files[s.Name] = append(choices, choice{s.Name, text}), s.Path
		}
	}
	if choices == nil {
		return &rules.Refusal{What: "there is no other save in " + history.Dir(), Fix: "type new for a new game"}
	}
	return d.pick("Which save? Give its number or name. Enter for none.", choices, 1, func(ids []string) error {
		if len(ids) == 0 {
			return nil
		}
		return d.open(files[ids[0]])
	})
}

func (d *dialogue) newGame(line notation.Line) error {
	if line.Blank() {
		return moveOn(d.setUp())
	}
	return moveOn(d.do("new %s", line))
}

// setUp builds a `new` command question by question.
func (d *dialogue) setUp() (err error) {
	line := notation.Line{Words: []string{"new"}}
	for _, question := range []func(notation.Line) (notation.Line, error){d.askPack, d.askOverlays, d.askFaction, d.askCommander} {
		if line, err = question(line); err != nil {
			return err
		}
	}
	return d.askGalaxy(line)
}

func (d *dialogue) askPack(line notation.Line) (longer notation.Line, err error) {
	var choices []choice
	for _, id := range packs.Names() {
		text := id
		if r, err := d.load(game.Recipe{Pack: id}); err == nil { // the problems are told if it is chosen
			text = r.Name + ": " + r.About
		}
		choices = append(choices, choice{id, text})
	}
	err = d.pickOne("Which game?", choices, func(id string) error {
		longer = line.With("pack", id)
		_, err := d.load(notation.RecipeOf(longer))
		return err
	})
	return longer, err
}

func (d *dialogue) askOverlays(line notation.Line) (longer notation.Line, err error) {
	pack, err := packs.Find(notation.RecipeOf(line).Pack)
	if err != nil {
		return line, err
	}
	defer pack.Close()
	overlays, _ := Overlays(pack) // `invader check` says what is wrong with the others
	var choices []choice
	for _, o := range overlays {
		choices = append(choices, choice{o.ID, o.Title + ": " + o.About})
	}
	if choices == nil {
		return line, nil
	}
	err = d.pick("Which of these do you play with? Give their numbers or names. Enter for none.", choices, len(choices), func(ids []string) error {
		longer = line.With("with", ids...)
		_, err := d.load(notation.RecipeOf(longer))
		return err
	})
	return longer, err
}

func (d *dialogue) askFaction(line notation.Line) (longer notation.Line, err error) {
	r, err := d.load(notation.RecipeOf(line))
	if err != nil {
		return line, err
	}
	var choices []choice
	for _, f := range r.Factions {
		if f.Playable {
			choices = append(choices, choice{f.ID, f.Title})
		}
	}
	err = d.pickOne(r.Words.Say("Which {faction} do you play?"), choices, func(id string) error {
		longer = line.With("player", id)
		return nil
	})
	return longer, err
}

func (d *dialogue) askCommander(line notation.Line) (longer notation.Line, err error) {
	pack, err := packs.Find(notation.RecipeOf(line).Pack)
	if err != nil {
		return line, err
	}
	defer pack.Close()
	var choices []choice
	for _, c := range pack.Commanders() {
		choices = append(choices, choice{c.ID, c.Title + ": " + c.About})
	}
	err = d.pick("Who commands your opponents? Give a number or a name. Enter for the game's usual choice.", choices, 1, func(ids []string) error {
		longer = line.With("commander", ids...)
		_, err := d.load(notation.RecipeOf(longer))
		return err
	})
	return longer, err
}

// askGalaxy asks for the planets and the home, and starts the game.
func (d *dialogue) askGalaxy(line notation.Line) error {
	r, err := d.load(notation.RecipeOf(line))
	if err != nil {
		return err
	}
	var tiles []*paths.Tile
	for i := range r.Tiles {
		tiles = append(tiles, &r.Tiles[i])
	}
	named := func(answer notation.Line) []string {
		return slices.DeleteFunc(tileNames(tiles, true).join(answer.Words), filler)
	}
	// Options such as seed= and routes= may come with either answer.
	with := func(line, answer notation.Line, key string) notation.Line {
		line.Options = slices.Concat(line.Options, answer.Options)
		return line.With(key, named(answer)...)
	}
	return d.ask(r.Words.Say("Enter deals {a galaxy}. If yours is laid out already, name its {planets} in a row."), func(answer notation.Line) error {
		laid := with(line, answer, "planets")
		if len(answer.Words) == 0 {
			return d.run(laid)
		}
		if _, err := notation.Parse(game.New(r), laid); err != nil {
			return err
		}
		question := r.Words.Say("In which {area} is your {base}? Give the {planet} and the {area}'s number, as in: %s 1. Enter leaves it to me.", cmp.Or(named(answer)...))
		var failed error
		if err := d.ask(question, func(home notation.Line) error {
			full := with(laid, home, "home")
			_, err := notation.Parse(game.New(r), full)
			if err == nil {
				failed = d.run(full)
			}
			return err
		}); err != nil {
			return err
		}
		return failed
	})
}
