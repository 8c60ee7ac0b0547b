package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/config"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/storer"
	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/storage/memory"

	"leitfaden/backend/export"
	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

// clone returns the default branch in memory. With no files checked out, what
// else the repository holds cannot be changed by accident.
func (t Target) clone(ctx context.Context) (*git.Repository, error) {
	options := &git.CloneOptions{URL: t.address(), Auth: t.auth(), SingleBranch: true, Tags: git.NoTags}
	repository, err := git.CloneContext(ctx, memory.NewStorage(), nil, options)
	if isUnborn(err) { // a bare repository may name a default branch that nobody pushed
		options.ReferenceName = plumbing.Main
		repository, err = git.CloneContext(ctx, memory.NewStorage(), nil, options)
	}
	if !isUnborn(err) {
		return repository, err
	}
	if repository, err = git.InitWithOptions(memory.NewStorage(), nil, git.InitOptions{DefaultBranch: plumbing.Main}); err != nil {
		return nil, err
	}
	_, err = repository.CreateRemote(&config.RemoteConfig{Name: git.DefaultRemoteName, URLs: []string{t.address()}})
	return repository, err
}

func isUnborn(err error) bool {
	return errors.Is(err, transport.ErrEmptyRemoteRepository) || errors.Is(err, plumbing.ErrReferenceNotFound) ||
		errors.Is(err, git.NoMatchingRefSpecError{})
}

// commit puts the book on the current branch, unless it is there already.
func commit(repository *git.Repository, book guide.Book) (plumbing.Hash, error) {
	branch, err := repository.Reference(plumbing.HEAD, false)
	if err != nil {
		return plumbing.ZeroHash, err
	}
	author := object.Signature{Name: "Leitfaden", Email: "leitfaden@localhost", When: time.Now()}
	next := &object.Commit{Author: author, Committer: author, Message: fmt.Sprintf("%s: version %d\n", render.Line(book.Title), book.Version)}
	root := &object.Tree{}
	if head, err := repository.Head(); err == nil {
		next.ParentHashes = []plumbing.Hash{head.Hash()}
		if root, err = treeOf(repository, head.Hash()); err != nil {
			return plumbing.ZeroHash, err
		}
	}

	objects, name := &objectWriter{store: repository.Storer}, folderOf(root, book)
	folder, err := root.Tree(name)
	if err != nil {
		folder = &object.Tree{}
	}
	next.TreeHash = objects.tree(root, object.TreeEntry{Name: name, Mode: filemode.Dir, Hash: objects.tree(folder,
		objects.file("README.md", export.GuideMarkdown(book)), objects.file("SOURCES.md", export.SourcesMarkdown(book)))})
	if next.TreeHash == root.Hash && objects.err == nil {
		return next.ParentHashes[0], nil
	}
	hash := objects.put(next.Encode)
	return hash, cmp.Or(objects.err, repository.Storer.SetReference(plumbing.NewHashReference(branch.Target(), hash)))
}

func treeOf(repository *git.Repository, hash plumbing.Hash) (*object.Tree, error) {
	parent, err := repository.CommitObject(hash)
	if err != nil {
		return nil, err
	}
	return parent.Tree()
}

var notInFolder = regexp.MustCompile(`[^\pL\pN]+`)

// folderOf finds a guide's folder by its id, so that links outlive a renaming.
func folderOf(root *object.Tree, book guide.Book) string {
	suffix := "-" + notInFolder.ReplaceAllString(book.ID, "-")
	for _, entry := range root.Entries {
		if entry.Mode == filemode.Dir && strings.HasSuffix(entry.Name, suffix) {
			return entry.Name
		}
	}
	file := export.FileName(book.Title, export.Markdown)
	name := notInFolder.ReplaceAllString(strings.ToLower(strings.TrimSuffix(file, path.Ext(file))), "-")
	return cmp.Or(strings.Trim(name, "-"), "guide") + suffix
}

// objectWriter stores git objects, and keeps the first error.
type objectWriter struct {
	store storer.EncodedObjectStorer
	err   error
}

func (w *objectWriter) put(encode func(plumbing.EncodedObject) error) plumbing.Hash {
	encoded := w.store.NewEncodedObject()
	w.err = cmp.Or(w.err, encode(encoded))
	hash, err := w.store.SetEncodedObject(encoded)
	w.err = cmp.Or(w.err, err)
	return hash
}

func (w *objectWriter) file(name, content string) object.TreeEntry {
	return object.TreeEntry{Name: name, Mode: filemode.Regular, Hash: w.put(func(blob plumbing.EncodedObject) error {
		blob.SetType(plumbing.BlobObject)
		writer, err := blob.Writer()
		if err != nil {
			return err
		}
		_, err = writer.Write([]byte(content))
		return errors.Join(err, writer.Close())
	})}
}

// tree stores a folder with some entries added or replaced.
func (w *objectWriter) tree(old *object.Tree, entries ...object.TreeEntry) plumbing.Hash {
	tree := &object.Tree{Entries: entries}
	for _, entry := range old.Entries {
		if !slices.ContainsFunc(entries, func(other object.TreeEntry) bool { return other.Name == entry.Name }) {
			tree.Entries = append(tree.Entries, entry)
		}
	}
	sort.Sort(object.TreeEntrySorter(tree.Entries))
	return w.put(tree.Encode)
}
