"""What the commands and environments of LaTeX do to the text."""

from kotobako.text.paragraphs import Kind

# A letter for each argument in braces: text, code, key, heading, block, note, or "-" for one that
# is left out. The reader gives "?" to each argument of a command that is not listed.
_COMMANDS_BY_ARGUMENTS = {
    "": """tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm sf bf it sl
        sc em mc gt rmfamily sffamily mcfamily gtfamily bfseries mdseries itshape upshape
        normalfont selectfont centering raggedright raggedleft noindent indent relax protect
        leavevmode hfil hfill vfil vfill hss smallskip medskip bigskip hline toprule midrule
        bottomrule maketitle tableofcontents listoffigures listoftables printindex appendix
        frontmatter mainmatter backmatter newpage clearpage cleardoublepage pagebreak nobreak
        linebreak allowbreak footnotemark
        inhibitglue makeatletter makeatother xspace else fi iftrue""",
    "-": """label index glossary hspace vspace input include includeonly includegraphics
        lstinputlisting lstset usepackage RequirePackage documentclass pagestyle thispagestyle
        pagenumbering bibliography bibliographystyle bibitem nocite color cline cmidrule phantom
        hypersetup graphicspath newcounter newlength stepcounter date rowcolor cellcolor
        includepdf includesvg subfile addbibresource verbatiminput VerbatimInput DeleteShortVerb
        UndefineShortVerb glsadd tikzset usetikzlibrary usetheme geometry""",
    "--": """newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator
        newtheorem setlength addtolength setcounter addtocounter rule fontsize markboth
        DeclareAcronym acro acrodef newacro newglossaryentry import subimport inputminted""",
    "---": """newenvironment renewenvironment NewDocumentCommand addcontentsline definecolor
        newacronym newabbreviation""",
    "c": """texttt url nolinkurl path code cs file lstinline ensuremath gls Gls glspl Glspl acrshort
        acrlong acrfull ac acs acl acf acp CID UTF""",
    "k": """ref eqref pageref autoref cref Cref vref subref nameref figref tabref secref cite citep
        citet citealp citeauthor citeyear parencite textcite autocite footcite fullcite""",
    "t": """emph textbf textit textsl textsc textsf textrm textmd textup textnormal textgt textmc
        textsuperscript textsubscript underline uline uwave sout kenten bou mbox fbox makebox
        framebox hbox centerline leftline rightline ovalbox doublebox shadowbox shortstack makecell
        thead alert structure enquote hyperref keyword keywords jkeyword""",
    "-c": "mintinline",
    "-t": "href textcolor colorbox raisebox scalebox rotatebox parbox hyperlink hypertarget",
    "--t": "multicolumn multirow resizebox",
    "t-": "ruby jruby aruby mruby gruby truby texorpdfstring",
    "h": """title subtitle part chapter section subsection subsubsection paragraph subparagraph
        frametitle framesubtitle jtitle""",
    "b": "caption subcaption ecaption author jabstract",
    "-b": "captionof",
    "n": "footnote footnotetext endnote thanks marginpar",
}
ARGUMENTS = {
    command: arguments
    for arguments, commands in _COMMANDS_BY_ARGUMENTS.items()
    for command in commands.split()
}
BREAKS = ("par", "item", "bibitem", "newline", "and", "tabularnewline")
BRACKETED_TEXT = r"item | (?:sub)?caption | part | chapter | (?:sub){0,2}section"
"""The commands whose optional argument is printed."""
TYPEWRITER = ("tt", "ttfamily")

NO_PROSE_ENVIRONMENTS = r"""
    [Vv]erbatim\w* | lstlisting | minted | alltt | comment | filecontents | algorithmic
    | (?:tikz)?picture | equation | eqnarray | (?:fl)?align(?:at)? | gather | multline
    | (?:display)?math | [BLS]Verbatim | tcblisting | luacode | pycode
"""
ENVIRONMENT_KINDS = {
    **dict.fromkeys(("quote", "quotation", "verse"), Kind.QUOTATION),
    **dict.fromkeys(("tabular", "tabularx", "longtable", "tblr"), Kind.CELL),
}
ENVIRONMENT_ARGUMENTS = {
    **dict.fromkeys(("subfigure", "spacing"), "-"),
    **dict.fromkeys(("tabular", "longtable", "tblr", "minipage", "multicols", "column"), "-"),
    "thebibliography": "-",
    **dict.fromkeys(("tabularx", "wrapfigure", "list", "CJK"), "--"),
    **dict.fromkeys(("frame", "block", "alertblock", "exampleblock", "itembox"), "h"),
}
_OTHER_PROSE_ENVIRONMENTS = """abstract jabstract itemize enumerate description center flushleft
    flushright figure table columns titlepage appendix appendices acknowledgment acknowledgments
    keyword jkeyword theorem thm lemma lem proposition prop corollary cor definition defn dfn proof
    remark example exercise problem note screen boxnote shadebox breakbox framed shaded leftbar
    oframed mdframed tcolorbox small footnotesize landscape threeparttable tablenotes"""
PROSE_ENVIRONMENTS = frozenset(
    [*ENVIRONMENT_KINDS, *ENVIRONMENT_ARGUMENTS, *_OTHER_PROSE_ENVIRONMENTS.split()]
)
