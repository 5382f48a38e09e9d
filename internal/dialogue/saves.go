package dialogue

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/record"
	"invader/internal/save"
	"invader/internal/textfile"
	"invader/rules"
)

// KeepAt has the first new game saved at a path, and not in the user's folder.
func (d *Dialogue) KeepAt(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return textfile.Problem{File: path, What: "there is no such folder", Fix: "check the path"}
	}
	d.savePath = path
	return nil
}

// keep gives a new game its save.
func (d *Dialogue) keep(h *history.History) (err error) {
	h.Header.Replay = record.Replays(h.Header.Opening)
	h.NoBoard = d.Prefs.NoBox && h.Game.Tracked()
	if d.savePath == "" {
		err = h.KeepNew()
	} else {
		err = h.Keep(d.savePath)
	}
	if err == nil {
		d.savePath = ""
		d.aloud("Every step is saved in " + h.Path() + ".")
	}
	return err
}

// began turns to a game that has just been started, if it has.
func (d *Dialogue) began(entries []narrate.Entry, err error) error {
	if h := d.Session.History; h != nil && h.Game != d.Game {
		d.show(entries)
		d.greet()
		d.hear(entries)
		d.Cancel()
	}
	return err
}

// welcome is the first question: the saved games, or with none the set-up.
func (d *Dialogue) welcome() {
	saves := save.List()
	if d.savePath != "" || len(saves) == 0 {
		d.push(d.packQuestion())
		return
	}
	d.push(d.gamesQuestion(saves))
}

// AskGame offers the saved games. By lines, it reads out all but the one that is open.
func (d *Dialogue) AskGame() error {
	saves := save.List()
	if !d.style.Lines {
		return d.Ask(d.gamesQuestion(saves))
	}
	p := Prompt{Line: "Which save? Give its number or name. Enter for none.", Listed: true}
	for _, s := range slices.DeleteFunc(saves, func(s save.Saved) bool { return d.isOpen(s.Path) }) {
		when := "last played "
		if _, over := standing(s.Path); over {
			when = "finished "
		}
		p.add(option(s.Name, when+s.Played.Format("2 January 2006, 15:04")+".", d.opens(s.Path)))
	}
	if p.Options == nil {
		return &rules.Refusal{What: "there is no other save in " + save.Dir(), Fix: "type new for a new game"}
	}
	p.read = orElse(p.Options, d.Back)
	return d.ask(p)
}

// gamesQuestion lists saves, the last played first. A new game comes before that one if it is over.
func (d *Dialogue) gamesQuestion(saves []save.Saved) func() Prompt {
	options := make([]Option, len(saves))
	describe := func(i int, about string, over bool) {
		state := "Continue "
		if over {
			state = "Finished: "
		}
		options[i] = option(state+names.Printable(saves[i].Name), about, d.opens(saves[i].Path))
		options[i].Value = faint(saves[i].Played.Format("2 Jan 2006, 15:04"))
	}
	// All but the first are read one by one behind the screen, as there may be hundreds, until a game is opened.
	playing := d.Session.History
	var readFrom func(i int)
	readFrom = func(i int) {
		var about string
		var over bool
		if i < len(saves) && d.style.Later != nil && d.Session.History == playing {
			d.style.Later(func() { about, over = standing(saves[i].Path) }, func() {
				describe(i, about, over)
				readFrom(i + 1)
			})
		}
	}
	fresh, line := 0, ""
	for i := range saves {
		describe(i, "", false)
	}
	readFirst := sync.OnceFunc(func() { // not before the question is shown, which it may never be
		if len(saves) == 0 {
			return
		}
		about, over := standing(saves[0].Path)
		describe(0, about, over)
		line = "Your last game, " + saves[0].Name + ", is finished. Enter sets up a new one, or type saves."
		if !over {
			fresh, line = 1, "Enter continues "+saves[0].Name+". Type new for a new game, or saves for your others."
		}
	})
	readFrom(1)
	return func() Prompt {
		readFirst()
		all := slices.Insert(slices.Clone(options), fresh, option("Set up a new game", "", d.SetUp))
		return Prompt{Title: "Your games", Options: all, Backdrop: Start, Line: line}
	}
}

// standing says how far a saved game has come, and whether it is over.
func standing(path string) (text string, over bool) {
	h, err := history.Read(path)
	if err != nil {
		return "", false // opening it says what is wrong
	}
	return narrate.VoiceOf(h.Game).Standing(), h.Game.Over()
}

func (d *Dialogue) isOpen(path string) bool {
	if d.Session.History == nil {
		return false
	}
	open, _ := os.Stat(d.Session.History.Path()) // a missing file is the same as no other
	other, _ := os.Stat(path)
	return os.SameFile(open, other)
}

// opens is the answer that plays on from a save.
func (d *Dialogue) opens(path string) func() error {
	return func() error {
		if d.isOpen(path) {
			d.resume()
			return nil
		}
		h, err := history.Open(path)
		if err != nil {
			return err
		}
		defer d.Begin(h)
		return d.Session.Close()
	}
}

// Habits is the lines that switch the player's own dice and paper cards.
func (d *Dialogue) Habits() []Option {
	habit := func(label, about string, on *bool) Option {
		return Option{Label: label, About: about, Value: Switch(*on), Adjust: func(int) error {
			*on = !*on
			return d.Prefs.Save()
		}}
	}
	return []Option{
		habit("My own dice", "You are asked for each roll.", &d.Prefs.OwnDice),
		habit("Paper cards", "You are asked for each card that is drawn.", &d.Prefs.PaperCards),
	}
}
