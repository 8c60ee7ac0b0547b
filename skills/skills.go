// Package skills embeds the prompts: roles, styles and tasks, one Markdown file each.
package skills

import "embed"

// FS holds role/*.md, style/*.md and task/*.md.
//
//go:embed role style task
var FS embed.FS
