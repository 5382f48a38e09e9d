//go:build man

package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// The generator's libraries would slow every start, so only tools/release builds it in.
func init() { subcommands = append(subcommands, manCommand) }

// overview is Markdown.
const overview = `With no command, **invader** opens the full-screen assistant, to continue a game or set up a new one.
It draws the opponents' cards, and says what to do on the table. **invader play --plain** does the same line by line.

# FILES
**$XDG_DATA_HOME/invader/saves**
: Your games. Every step is saved.

**$XDG_CONFIG_HOME/invader**
: Your own packs, overlays and commanders.

# EXIT STATUS
0 for success, 1 if a script's **expect** fails, and 2 for bad input.`

func manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man DIR",
		Hidden: true,
		Args:   argsBetween(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			root := cmd.Root()
			root.Long = overview
			root.DisableAutoGenTag = true
			return doc.GenManTree(root, &doc.GenManHeader{
				Section: "1", Source: "invader " + root.Version, Manual: "Invader manual",
			}, args[0])
		},
	}
}
