<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Bar</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
</context>
<context>
    <name>Baseline</name>
    <message>
        <source>There is no good run to compare with: {0}</source>
        <translation>没有可对比的正常运行：{0}</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>1 match</source>
        <translation>1 处匹配</translation>
    </message>
    <message>
        <source>{0:,} matches</source>
        <translation>{0:,} 处匹配</translation>
    </message>
    <message>
        <source>No line passes the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>{0} until the next line with a time</source>
        <translation>距下一条带时间的行 {0}</translation>
    </message>
    <message>
        <source>{0} without output, in a fold</source>
        <translation>{0}无输出（在折叠内）</translation>
    </message>
    <message>
        <source>{0} without output</source>
        <translation>{0}无输出</translation>
    </message>
    <message>
        <source>LAST</source>
        <translation>末行</translation>
    </message>
    <message>
        <source>HARMLESS</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>consequence</source>
        <translation>连带报错</translation>
    </message>
    <message>
        <source>cut · {0} in all</source>
        <translation>已截断 · 共 {0}</translation>
    </message>
    <message>
        <source>the same as in {0}</source>
        <translation>与 {0} 中的相同</translation>
    </message>
    <message>
        <source>the same as an earlier problem</source>
        <translation>与之前的问题相同</translation>
    </message>
    <message>
        <source>the same as line {0} (no. {1:,})</source>
        <translation>与第 {0} 行相同（第 {1:,} 次）</translation>
    </message>
    <message>
        <source>the same as line {0} ({1:,} of {2:,})</source>
        <translation>与第 {0} 行相同（{1:,}/{2:,}）</translation>
    </message>
</context>
<context>
    <name>CatalogueDialog</name>
    <message>
        <source>Signatures</source>
        <translation>规则库</translation>
    </message>
    <message>
        <source>Search, or paste a line from a log</source>
        <translation>搜索，或粘贴一行日志</translation>
    </message>
    <message>
        <source>Search signatures</source>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>删除(&amp;R)…</translation>
    </message>
    <message>
        <source>Open My &amp;Folder</source>
        <translation>打开我的规则目录(&amp;F)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>`faultlens signatures check` lists all {0} faults.</source>
        <translation>`faultlens signatures check` 可列出全部 {0} 处错误。</translation>
    </message>
    <message>
        <source>{0} of {1} signatures</source>
        <translation>{0} 条规则，共 {1} 条</translation>
    </message>
    <message>
        <source>Remove Signature</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Delete the file {0}?</source>
        <translation>删除文件 {0}？</translation>
    </message>
    <message>
        <source>Cannot make {0}: {1}.</source>
        <translation>无法创建 {0}：{1}。</translation>
    </message>
    <message>
        <source>No file manager would open {0}.</source>
        <translation>没有可打开 {0} 的文件管理器。</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Chart of numbers and ranks</source>
        <translation>指标与 rank 图表</translation>
    </message>
    <message>
        <source>other lines</source>
        <translation>其他行</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>{0} · line {1:,}</source>
        <translation>{0} · 第 {1:,} 行</translation>
    </message>
    <message>
        <source>silent for {0} from {1}</source>
        <translation>自 {1} 起 {0}无输出</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>No error so far; still looking.</source>
        <translation>暂未发现错误，仍在查找。</translation>
    </message>
    <message>
        <source>No error has been found.</source>
        <translation>未发现错误。</translation>
    </message>
</context>
<context>
    <name>Copier</name>
    <message>
        <source>Nothing was copied: that is over {0} MB. Export the log instead.</source>
        <translation>内容超过 {0} MB，未复制。可改为导出日志。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Copied {0:,} lines.</source>
        <translation>已复制 {0:,} 行。</translation>
    </message>
</context>
<context>
    <name>CorrectionCommands</name>
    <message>
        <source>An empty line cannot be the cause.</source>
        <translation>空行不能作为根因。</translation>
    </message>
    <message>
        <source>This line is the cause already.</source>
        <translation>这一行已经是根因。</translation>
    </message>
    <message>
        <source>Line {0} is now the cause, in exports too.</source>
        <translation>已将第 {0} 行设为根因，导出时同样生效。</translation>
    </message>
    <message>
        <source>A signature cannot be made from an empty line.</source>
        <translation>不能用空行创建规则。</translation>
    </message>
    <message>
        <source>“{0}” now counts as harmless in every log.</source>
        <translation>“{0}”在所有日志中都将视为无害。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>已保存 {0}。</translation>
    </message>
    <message>
        <source>The signatures were reloaded.</source>
        <translation>规则已重新加载。</translation>
    </message>
</context>
<context>
    <name>CurvePlot</name>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 或无穷大</translation>
    </message>
</context>
<context>
    <name>DiagnosisPane</name>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this problem as Markdown, for a bug report</source>
        <translation>将此问题复制为 Markdown，用于问题反馈</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
</context>
<context>
    <name>DifferenceTable</name>
    <message>
        <source>{0}: the nearest {1:,}</source>
        <translation>{0}：最相关的 {1:,} 项</translation>
    </message>
    <message>
        <source>{0} ({1:,})</source>
        <translation>{0}（{1:,}）</translation>
    </message>
</context>
<context>
    <name>DifferencesPage</name>
    <message>
        <source>Differences from the good run</source>
        <translation>与正常运行的差异</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>有变化的配置</translation>
    </message>
    <message>
        <source>Only in this run</source>
        <translation>仅本次运行有</translation>
    </message>
    <message>
        <source>Only in the good run</source>
        <translation>仅正常运行有</translation>
    </message>
    <message>
        <source>Compared with {0}</source>
        <translation>与 {0} 对比</translation>
    </message>
    <message>
        <source>Reading the good run…</source>
        <translation>正在读取正常运行的日志…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>No setting or kind of line differs in a way that stands out.</source>
        <translation>配置和日志行没有明显差异。</translation>
    </message>
    <message>
        <source>Show only the lines that differ</source>
        <translation>只显示有差异的行</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>停止对比</translation>
    </message>
</context>
<context>
    <name>ExportCommands</name>
    <message>
        <source>Copied the problem as Markdown, redacted.</source>
        <translation>已将问题复制为 Markdown，并已脱敏。</translation>
    </message>
    <message>
        <source>Save Output</source>
        <translation>保存输出</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>已保存 {0}。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Include the ad&amp;vice</source>
        <translation>包含处理建议(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;List all similar messages</source>
        <translation>列出所有类似消息(&amp;L)</translation>
    </message>
    <message>
        <source>Include the &amp;marked lines ({0:,})</source>
        <translation>包含 {0:,} 个标记的行(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hide Selection</source>
        <translation>隐藏所选内容(&amp;H)</translation>
    </message>
    <message>
        <source>Hide the selected text everywhere in this export</source>
        <translation>在本次导出中隐藏所选文本的所有出现位置</translation>
    </message>
    <message>
        <source>&amp;Always Hide</source>
        <translation>始终隐藏(&amp;A)</translation>
    </message>
    <message>
        <source>Hide the selected text in every export</source>
        <translation>在每次导出中都隐藏所选文本</translation>
    </message>
    <message>
        <source>&amp;Discard Edits</source>
        <translation>放弃修改(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Markdown, for an issue or a forum</source>
        <translation>Markdown，用于 issue 或论坛</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML 页面</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>All files by time, cleaned</source>
        <translation>所有文件按时间合并（已清理）</translation>
    </message>
    <message>
        <source>The whole log, cleaned</source>
        <translation>完整日志（已清理）</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This change writes the text anew, without your edits.</source>
        <translation>此更改会重新生成文本，你的修改将丢失。</translation>
    </message>
    <message>
        <source>The text goes back to what Faultlens wrote.</source>
        <translation>文本将恢复为 Faultlens 生成的内容。</translation>
    </message>
    <message>
        <source>“{0}” still shows, because it is not all the log&apos;s own text. Select less, or edit it out.</source>
        <translation>“{0}”不全是日志原文，因此仍会显示。缩小选择范围，或手动删掉。</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>This is the start of a log that is too long to copy or edit: save it.</source>
        <translation>日志过长，无法复制或编辑，这里只显示开头；可保存为文件。</translation>
    </message>
    <message>
        <source>This is the start of {0:,} characters, all of which are exported.</source>
        <translation>共 {0:,} 个字符，这里只显示开头，导出时包含全部。</translation>
    </message>
    <message>
        <source>{0:,} characters, edited. What you type is not redacted.</source>
        <translation>{0:,} 个字符，已修改。手动输入的内容不会脱敏。</translation>
    </message>
    <message>
        <source>{0:,} characters. Select any text to hide it everywhere.</source>
        <translation>{0:,} 个字符。选中任意文本可将其全部隐藏。</translation>
    </message>
    <message>
        <source>{0:,} characters</source>
        <translation>{0:,} 个字符</translation>
    </message>
    <message>
        <source>Copied the export.</source>
        <translation>已复制导出内容。</translation>
    </message>
    <message>
        <source>Save Export</source>
        <translation>保存导出内容</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>已保存 {0}。</translation>
    </message>
    <message>
        <source>You have edited the text, and not copied or saved it.</source>
        <translation>文本已修改，但尚未复制或保存。</translation>
    </message>
</context>
<context>
    <name>ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Text to export</source>
        <translation>要导出的文本</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;ext</source>
        <translation>文本(&amp;E)</translation>
    </message>
</context>
<context>
    <name>FileBox</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>file {0:,} of {1:,}</source>
        <translation>第 {0:,}/{1:,} 个文件</translation>
    </message>
    <message>
        <source>no times, so not merged</source>
        <translation>没有时间戳，未合并</translation>
    </message>
    <message>
        <source>{0} is left out: it has no times</source>
        <translation>{0} 没有时间戳，未合并</translation>
    </message>
    <message>
        <source>{0:,} left out for lack of times</source>
        <translation>{0:,} 个没有时间戳，未合并</translation>
    </message>
    <message>
        <source>Without times, and listed on their own:</source>
        <translation>没有时间戳，单独列出：</translation>
    </message>
    <message>
        <source>{0:,} files</source>
        <translation>{0:,} 个文件</translation>
    </message>
    <message>
        <source>merging {0}%</source>
        <translation>正在合并 {0}%</translation>
    </message>
</context>
<context>
    <name>FileTable</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>最后时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>All files, by time</source>
        <translation>所有文件，按时间排序</translation>
    </message>
    <message>
        <source>{0:,} ranks</source>
        <translation>{0:,} 个 rank</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filter bar</source>
        <translation>筛选栏</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>只看问题</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>只看差异</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>No debug</source>
        <translation>不含 debug</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>告警和错误</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>输出流</translation>
    </message>
    <message>
        <source>All streams</source>
        <translation>所有输出流</translation>
    </message>
    <message>
        <source>Context lines</source>
        <translation>上下文行数</translation>
    </message>
    <message>
        <source>No context</source>
        <translation>无上下文</translation>
    </message>
    <message>
        <source>Context ±{0}</source>
        <translation>上下文 ±{0}</translation>
    </message>
    <message>
        <source>Hide these controls (Esc)</source>
        <translation>收起（Esc）</translation>
    </message>
    <message>
        <source>Saved…</source>
        <translation>已保存…</translation>
    </message>
    <message>
        <source>Save these terms under a name, or use saved ones</source>
        <translation>命名保存这些条件，或使用已保存的条件</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>不限时间</translation>
    </message>
</context>
<context>
    <name>Filtering</name>
    <message>
        <source>This line has no prefix that names a stream.</source>
        <translation>这一行没有标识输出流的前缀。</translation>
    </message>
    <message>
        <source>No time has been found on this line or above it.</source>
        <translation>这一行及其上方都没有找到时间。</translation>
    </message>
    <message>
        <source>Select a few words of one line first.</source>
        <translation>先在一行中选中几个词。</translation>
    </message>
    <message>
        <source>Show Records with {0}</source>
        <translation>显示含 {0} 的记录</translation>
    </message>
    <message>
        <source>Hide Records with {0}</source>
        <translation>隐藏含 {0} 的记录</translation>
    </message>
    <message>
        <source>problems only</source>
        <translation>只看问题</translation>
    </message>
    <message>
        <source>differences only</source>
        <translation>只看差异</translation>
    </message>
    <message>
        <source>from line {0}</source>
        <translation>从第 {0} 行起</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}，{1}</translation>
    </message>
    <message>
        <source>with “{0}”</source>
        <translation>包含“{0}”</translation>
    </message>
    <message>
        <source>with “{0}” or “{1}”</source>
        <translation>包含“{0}”或“{1}”</translation>
    </message>
    <message>
        <source>with any of {0} terms</source>
        <translation>包含 {0} 个条件之一</translation>
    </message>
    <message>
        <source>without “{0}”</source>
        <translation>不含“{0}”</translation>
    </message>
    <message>
        <source>without “{0}” or “{1}”</source>
        <translation>不含“{0}”和“{1}”</translation>
    </message>
    <message>
        <source>without any of {0} terms</source>
        <translation>排除 {0} 个条件</translation>
    </message>
    <message>
        <source>Filtering… {0:,} lines so far: {1}</source>
        <translation>正在筛选… 已找到 {0:,} 行：{1}</translation>
    </message>
    <message>
        <source>Showing {0:,} of {1:,} lines: {2}</source>
        <translation>显示 {0:,}/{1:,} 行：{2}</translation>
    </message>
    <message>
        <source>Showing {0:,} of {1:,} unwrapped lines: {2}</source>
        <translation>显示解包后的 {0:,}/{1:,} 行：{2}</translation>
    </message>
    <message>
        <source> (still filtering…)</source>
        <translation>（仍在筛选…）</translation>
    </message>
    <message>
        <source>Showing all lines: no term applies</source>
        <translation>显示所有行：没有生效的条件</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find bar</source>
        <translation>查找栏</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一处匹配（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一处匹配（Enter）</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Find all</source>
        <translation>查找全部</translation>
    </message>
    <message>
        <source>List the matches in all files (Alt+Enter)</source>
        <translation>列出所有文件中的匹配（Alt+Enter）</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Continued from the top.</source>
        <translation>已从开头继续。</translation>
    </message>
    <message>
        <source>Continued from the end.</source>
        <translation>已从末尾继续。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>{0:,} of {1:,}</source>
        <translation>{0:,}/{1:,}</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line (1 to {0:,}):</source>
        <translation>行号（1 至 {0:,}）：</translation>
    </message>
    <message>
        <source>Line of {0}:</source>
        <translation>{0} 的行号：</translation>
    </message>
    <message>
        <source>No line is marked. Press M to mark the current one.</source>
        <translation>没有标记的行。按 M 可标记当前行。</translation>
    </message>
    <message>
        <source>“{0}” is not a line number.</source>
        <translation>“{0}”不是行号。</translation>
    </message>
    <message>
        <source>Reading the log&apos;s times…</source>
        <translation>正在读取日志中的时间…</translation>
    </message>
    <message>
        <source>The log ends before that, at {0}.</source>
        <translation>日志在此之前就已结束（{0}）。</translation>
    </message>
    <message>
        <source>The log starts later, at {0}.</source>
        <translation>日志在此之后才开始（{0}）。</translation>
    </message>
    <message>
        <source>The next line is from {0}.</source>
        <translation>下一行的时间是 {0}。</translation>
    </message>
    <message>
        <source>No long silence so far; still looking.</source>
        <translation>暂未发现长时间无输出，仍在查找。</translation>
    </message>
    <message>
        <source>No silence is far longer than is usual for this log.</source>
        <translation>这份日志中没有明显长于平常的停顿。</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>只看问题</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>HiddenList</name>
    <message>
        <source>Hidden values</source>
        <translation>已隐藏的值</translation>
    </message>
    <message>
        <source>Shown. Tick it to hide it.</source>
        <translation>已显示。勾选可隐藏。</translation>
    </message>
    <message>
        <source>Hidden. Untick it to show it.</source>
        <translation>已隐藏。取消勾选可显示。</translation>
    </message>
</context>
<context>
    <name>HighlightDialog</name>
    <message>
        <source>Highlights</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>添加一项</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>These are highlighted in every log.</source>
        <translation>这些内容在所有日志中都会高亮。</translation>
    </message>
</context>
<context>
    <name>LanePlot</name>
    <message>
        <source>{0} silent</source>
        <translation>{0}无输出</translation>
    </message>
</context>
<context>
    <name>LastTabs</name>
    <message>
        <source>Reopen the Last Tab</source>
        <translation>重新打开上次的标签页</translation>
    </message>
    <message>
        <source>Reopen the Last {0:,} Tabs</source>
        <translation>重新打开上次的 {0:,} 个标签页</translation>
    </message>
    <message>
        <source>Reopen the Last Tabs</source>
        <translation>重新打开上次的标签页</translation>
    </message>
    <message>
        <source>No longer there: {0}</source>
        <translation>已不存在：{0}</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>This line names no file.</source>
        <translation>这一行没有提到文件。</translation>
    </message>
    <message>
        <source>{0} could not be started.</source>
        <translation>无法启动 {0}。</translation>
    </message>
    <message>
        <source>{0} is not on this computer.</source>
        <translation>{0} 不在本机上。</translation>
    </message>
    <message>
        <source>{0} was not found on this computer. Looked in {1}.</source>
        <translation>本机上找不到 {0}。已查找 {1}。</translation>
    </message>
    <message>
        <source>Click to show the whole line</source>
        <translation>单击显示整行</translation>
    </message>
    <message>
        <source>Ctrl+click to edit {0}, line {1}</source>
        <translation>按住 Ctrl 单击可编辑 {0} 第 {1} 行</translation>
    </message>
</context>
<context>
    <name>LogCommands</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一处(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一处(&amp;P)</translation>
    </message>
    <message>
        <source>Find in A&amp;ll Files…</source>
        <translation>在所有文件中查找(&amp;L)…</translation>
    </message>
    <message>
        <source>Close the Find Bar</source>
        <translation>关闭查找栏</translation>
    </message>
    <message>
        <source>&amp;Highlight Selected Text</source>
        <translation>高亮所选文本(&amp;H)</translation>
    </message>
    <message>
        <source>H&amp;ighlights…</source>
        <translation>高亮设置(&amp;I)…</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>Choose E&amp;ditor…</source>
        <translation>选择编辑器(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Problems Only</source>
        <translation>只看问题(&amp;P)</translation>
    </message>
    <message>
        <source>Differences Onl&amp;y</source>
        <translation>只看差异(&amp;Y)</translation>
    </message>
    <message>
        <source>F&amp;ilter…</source>
        <translation>筛选(&amp;I)…</translation>
    </message>
    <message>
        <source>More Filters</source>
        <translation>更多筛选</translation>
    </message>
    <message>
        <source>Show Lines with the Selected Text</source>
        <translation>显示包含所选文本的行</translation>
    </message>
    <message>
        <source>Hide Lines with the Selected Text</source>
        <translation>隐藏包含所选文本的行</translation>
    </message>
    <message>
        <source>Type a Term to Show</source>
        <translation>输入显示条件</translation>
    </message>
    <message>
        <source>Type a Term to Hide</source>
        <translation>输入隐藏条件</translation>
    </message>
    <message>
        <source>Switch All Terms On or Off</source>
        <translation>启用或停用所有条件</translation>
    </message>
    <message>
        <source>Saved Filters</source>
        <translation>已保存的筛选</translation>
    </message>
    <message>
        <source>Only This &amp;Stream</source>
        <translation>只看此输出流(&amp;S)</translation>
    </message>
    <message>
        <source>Only the 30 s &amp;Before This Line</source>
        <translation>只看此行之前 30 秒(&amp;B)</translation>
    </message>
    <message>
        <source>Ignore Everything &amp;Above Here</source>
        <translation>忽略此行以上的内容(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the Filter</source>
        <translation>清除筛选(&amp;C)</translation>
    </message>
    <message>
        <source>Fold or &amp;Unfold</source>
        <translation>折叠或展开(&amp;U)</translation>
    </message>
    <message>
        <source>F&amp;old All</source>
        <translation>全部折叠(&amp;O)</translation>
    </message>
    <message>
        <source>U&amp;nfold All</source>
        <translation>全部展开(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Folds</source>
        <translation>恢复默认折叠(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>跟踪(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Shorten Long &amp;Headers</source>
        <translation>缩短过长的行头(&amp;H)</translation>
    </message>
    <message>
        <source>Raw Line</source>
        <translation>原始行</translation>
    </message>
    <message>
        <source>&amp;Zoom In</source>
        <translation>放大(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoo&amp;m Out</source>
        <translation>缩小(&amp;M)</translation>
    </message>
    <message>
        <source>Usual Siz&amp;e</source>
        <translation>默认大小(&amp;E)</translation>
    </message>
    <message>
        <source>Fon&amp;t…</source>
        <translation>字体(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Line…</source>
        <translation>行(&amp;L)…</translation>
    </message>
    <message>
        <source>Time…</source>
        <translation>时间…</translation>
    </message>
    <message>
        <source>Next Silence</source>
        <translation>下一处停顿</translation>
    </message>
    <message>
        <source>Previous Silence</source>
        <translation>上一处停顿</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>开头(&amp;T)</translation>
    </message>
    <message>
        <source>En&amp;d</source>
        <translation>末尾(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Mark or Unmark Line</source>
        <translation>标记或取消标记此行(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>下一个标记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Mark</source>
        <translation>上一个标记(&amp;P)</translation>
    </message>
</context>
<context>
    <name>LogTab</name>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No outcome: the analysis is incomplete.</source>
        <translation>分析未完成，暂无结论。</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>没有结果</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
</context>
<context>
    <name>LowerPane</name>
    <message>
        <source>Lower pane</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Close the lower pane</source>
        <translation>关闭底部面板</translation>
    </message>
    <message>
        <source>Close (Ctrl+J)</source>
        <translation>关闭（Ctrl+J）</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>No line is marked. M marks the current line, and Shift+M gives it a note.</source>
        <translation>没有标记的行。按 M 标记当前行，按 Shift+M 添加备注。</translation>
    </message>
    <message>
        <source>Edit Note…</source>
        <translation>编辑备注…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note for line {0:,}:</source>
        <translation>第 {0:,} 行的备注：</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Double-click to write a note</source>
        <translation>双击添加备注</translation>
    </message>
    <message>
        <source>Only {0:,} marks are kept for next time, those with notes first.</source>
        <translation>下次打开时只保留 {0:,} 个标记，有备注的优先。</translation>
    </message>
</context>
<context>
    <name>MatchList</name>
    <message>
        <source>Matching lines</source>
        <translation>匹配的行</translation>
    </message>
    <message>
        <source>The log is not open, so its lines cannot be tried</source>
        <translation>日志未打开，无法试匹配</translation>
    </message>
    <message>
        <source>Matches appear here once the pattern is valid</source>
        <translation>表达式有效后，这里会列出匹配的行</translation>
    </message>
    <message>
        <source>Searching this log…</source>
        <translation>正在搜索此日志…</translation>
    </message>
    <message>
        <source>Matches no line of this log</source>
        <translation>此日志中没有匹配的行</translation>
    </message>
    <message>
        <source>Matches more than {0:,} lines of this log</source>
        <translation>此日志中匹配超过 {0:,} 行</translation>
    </message>
    <message>
        <source>Matches {0:,} lines of this log; the first {1} are listed</source>
        <translation>此日志中匹配 {0:,} 行，列出前 {1} 行</translation>
    </message>
    <message>
        <source>Matches 1 line of this log</source>
        <translation>此日志中匹配 1 行</translation>
    </message>
    <message>
        <source>Matches {0} lines of this log</source>
        <translation>此日志中匹配 {0} 行</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
</context>
<context>
    <name>MatchesPage</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>stopped before the end</source>
        <translation>已提前停止</translation>
    </message>
    <message>
        <source>1 file to go…</source>
        <translation>还剩 1 个文件…</translation>
    </message>
    <message>
        <source>{0:,} files to go…</source>
        <translation>还剩 {0:,} 个文件…</translation>
    </message>
    <message>
        <source>searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>全部折叠</translation>
    </message>
    <message>
        <source>No line matches.</source>
        <translation>没有匹配的行。</translation>
    </message>
    <message>
        <source>Type above to list every line that matches.</source>
        <translation>在上方输入内容，列出所有匹配的行。</translation>
    </message>
    <message>
        <source>{0} in {1:,} of {2:,} files</source>
        <translation>{0}，分布在 {1:,}/{2:,} 个文件中</translation>
    </message>
    <message>
        <source>{0}, none in {1}</source>
        <translation>{0}，{1} 中没有</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Problem</source>
        <translation>问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open Rece&amp;nt</source>
        <translation>最近打开(&amp;N)</translation>
    </message>
    <message>
        <source>Open an E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Enco&amp;ding</source>
        <translation>编码(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>自动检测(&amp;D)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Tabs and Pane&amp;s</source>
        <translation>标签页与面板(&amp;S)</translation>
    </message>
    <message>
        <source>Open in the Lower Pane</source>
        <translation>在底部面板中打开</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Still running: {0}

Closing stops it and discards its output.</source>
        <translation>仍在运行：{0}

关闭会停止它，并丢弃其输出。</translation>
    </message>
    <message>
        <source>Stop the Command?</source>
        <translation>停止命令？</translation>
    </message>
    <message>
        <source>&amp;Stop and Close</source>
        <translation>停止并关闭(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep Running</source>
        <translation>继续运行(&amp;K)</translation>
    </message>
    <message>
        <source>The Command Still Runs</source>
        <translation>命令仍在运行</translation>
    </message>
    <message>
        <source>Discard Your Edits?</source>
        <translation>放弃修改？</translation>
    </message>
    <message>
        <source>&amp;Discard Edits</source>
        <translation>放弃修改(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>继续编辑(&amp;K)</translation>
    </message>
    <message>
        <source>This forgets the marks, notes, marked causes, filters and positions of all logs. The logs themselves are left alone.</source>
        <translation>这将清除所有日志的标记、备注、手动指定的根因、筛选和位置。日志本身不受影响。</translation>
    </message>
    <message>
        <source>Forget Your Marks?</source>
        <translation>清除标记？</translation>
    </message>
    <message>
        <source>&amp;Forget All</source>
        <translation>全部清除(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keep Them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>The language changes when the window restarts. That stops any command, and discards the output of: {0}</source>
        <translation>重启窗口后语言才会生效。重启会停止正在运行的命令，并丢弃以下标签页的输出：{0}</translation>
    </message>
    <message>
        <source>Restart the Window?</source>
        <translation>重启窗口？</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>Faultlens {0}

Finds the cause of a failure in a log. Nothing leaves this machine.

MIT licence. Uses Qt {1} under the LGPL.
Settings and signatures: {2}</source>
        <translation>Faultlens {0}

从日志中找出失败的根因。任何数据都不会离开本机。

采用 MIT 许可证。依照 LGPL 使用 Qt {1}。
设置与规则：{2}</translation>
    </message>
    <message>
        <source>About Faultlens</source>
        <translation>关于 Faultlens</translation>
    </message>
</context>
<context>
    <name>NoticeBars</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>And {0:,} more.</source>
        <translation>另有 {0:,} 条。</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Open Logs</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open a Folder of Logs</source>
        <translation>打开日志目录</translation>
    </message>
    <message>
        <source>Choose the Log of a Good Run</source>
        <translation>选择正常运行的日志</translation>
    </message>
    <message>
        <source>Choose the Folder of a Good Run</source>
        <translation>选择正常运行的目录</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
</context>
<context>
    <name>OutcomeBar</name>
    <message>
        <source>How the run ended</source>
        <translation>运行结果</translation>
    </message>
    <message>
        <source>Last activity: {0}</source>
        <translation>最后一次活动：{0}</translation>
    </message>
    <message>
        <source>line {0:,}</source>
        <translation>第 {0:,} 行</translation>
    </message>
    <message>
        <source>1 earlier run</source>
        <translation>此前 1 次运行</translation>
    </message>
    <message>
        <source>{0:,} earlier runs</source>
        <translation>此前 {0:,} 次运行</translation>
    </message>
    <message>
        <source>Run {0:,}: {1}</source>
        <translation>第 {0:,} 次运行：{1}</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the log</source>
        <translation>日志概览</translation>
    </message>
    <message>
        <source>Errors and warnings on the left, matches and differences on the right, silences in grey</source>
        <translation>左侧为错误和告警，右侧为匹配和差异，灰色为长时间无输出</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Facts</source>
        <translation>关键信息</translation>
    </message>
    <message>
        <source>previous run</source>
        <translation>上一次运行</translation>
    </message>
    <message>
        <source>F4 opens it</source>
        <translation>按 F4 打开</translation>
    </message>
    <message>
        <source>not on this computer</source>
        <translation>不在本机上</translation>
    </message>
    <message>
        <source>Click to copy</source>
        <translation>单击复制</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>问题说明</translation>
    </message>
    <message>
        <source>click code to copy it</source>
        <translation>单击代码即可复制</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>处理建议</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>最后一行</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Why this line</source>
        <translation>为什么是这一行</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>各 rank 状态</translation>
    </message>
    <message>
        <source>{0} (the earliest)</source>
        <translation>{0}（最早）</translation>
    </message>
    <message>
        <source>Seen on</source>
        <translation>出现于</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Show more ({0:,} left)</source>
        <translation>显示更多（还有 {0:,} 项）</translation>
    </message>
    <message>
        <source>Follow-on errors</source>
        <translation>连带报错</translation>
    </message>
    <message>
        <source>1 more occurrence, with other values, is not listed.</source>
        <translation>另有 1 次取值不同，未列出。</translation>
    </message>
    <message>
        <source>{0:,} more occurrences, with other values, are not listed.</source>
        <translation>另有 {0:,} 次取值不同，未列出。</translation>
    </message>
    <message>
        <source>What varies</source>
        <translation>各次的不同之处</translation>
    </message>
    <message>
        <source>{0:,} more are not listed.</source>
        <translation>另有 {0:,} 项未列出。</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>出现位置</translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>其他候选行</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>日志摘录</translation>
    </message>
    <message>
        <source>No signature knows this message. If you find the fix, you can keep it.</source>
        <translation>没有规则能识别这条消息。找到解决办法后可以把它记下来。</translation>
    </message>
    <message>
        <source>Create a signature</source>
        <translation>创建规则</translation>
    </message>
    <message>
        <source>No diagnosis</source>
        <translation>暂无诊断</translation>
    </message>
    <message>
        <source>({0} in the good run)</source>
        <translation>（正常运行中为 {0}）</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Reproduced with {0}</source>
        <translation>已用 {0} 复现</translation>
    </message>
    <message>
        <source>Signature {0}</source>
        <translation>规则 {0}</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>参考资料</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
</context>
<context>
    <name>PageBrowser</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>PeriodFields</name>
    <message>
        <source>From time</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>To time</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>a time: {0}</source>
        <translation>时间：{0}</translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>结束时间早于起始时间。</translation>
    </message>
    <message>
        <source>Only This &amp;Time</source>
        <translation>按时间筛选(&amp;T)</translation>
    </message>
    <message>
        <source>The {0} Before This Line</source>
        <translation>此行之前 {0}</translation>
    </message>
    <message>
        <source>{0} Either Side</source>
        <translation>前后各 {0}</translation>
    </message>
    <message>
        <source>From This Time On</source>
        <translation>从此时间起</translation>
    </message>
    <message>
        <source>Up to This Time</source>
        <translation>到此时间为止</translation>
    </message>
    <message>
        <source>The log&apos;s times are still being read. Press Enter to retry.</source>
        <translation>仍在读取日志中的时间。按 Enter 重试。</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Confirmed: the message has this one cause, as a source or a real run shows</source>
        <translation>已确认：资料或实际运行表明，这条消息只有这一种原因</translation>
    </message>
    <message>
        <source>Likely: the advice is inferred, or this is the usual one of several causes</source>
        <translation>很可能：建议来自推断，或这是几种原因中最常见的一种</translation>
    </message>
    <message>
        <source>Possible: the message fits several causes, and the log does not say which</source>
        <translation>可能：这条消息有多种原因，日志中看不出是哪一种</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>{0:,} lines</source>
        <translation>{0:,} 行</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>{0:,} errors</source>
        <translation>{0:,} 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个告警</translation>
    </message>
    <message>
        <source>{0:,} warnings</source>
        <translation>{0:,} 个告警</translation>
    </message>
    <message>
        <source>from {0}</source>
        <translation>从 {0} 起</translation>
    </message>
    <message>
        <source>up to {0}</source>
        <translation>到 {0} 为止</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
    <message>
        <source>Type 10:31, 10:31:05 or 2025-03-01 10:31, paste a time from a log, or count from the current line with +30s or -5m.</source>
        <translation>输入 10:31、10:31:05 或 2025-03-01 10:31，粘贴日志中的时间，或用 +30s、-5m 表示相对当前行的时间。</translation>
    </message>
    <message>
        <source>“{0}” is not a time.</source>
        <translation>“{0}”不是时间。</translation>
    </message>
    <message>
        <source>No line of this log has a time.</source>
        <translation>这份日志中没有带时间的行。</translation>
    </message>
    <message>
        <source>no errors</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>{0} in earlier runs</source>
        <translation>此前的运行中有 {0}</translation>
    </message>
    <message>
        <source>earlier run {0:,}</source>
        <translation>此前第 {0:,} 次运行</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>原有</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>new in this run</source>
        <translation>本次新增</translation>
    </message>
    <message>
        <source>still failing</source>
        <translation>仍然失败</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>仍然存在</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>previous run</source>
        <translation>上一次运行</translation>
    </message>
    <message>
        <source>not rechecked</source>
        <translation>未复查</translation>
    </message>
    <message>
        <source>The new run has not reported this so far.</source>
        <translation>新一次运行暂未报告此问题。</translation>
    </message>
    <message>
        <source>The run was stopped, so this may still be there.</source>
        <translation>运行被中途停止，此问题可能仍然存在。</translation>
    </message>
    <message>
        <source>The log does not show that this file was compiled again to its end, so this may still be there.</source>
        <translation>日志未显示该文件已重新编译完成，此问题可能仍然存在。</translation>
    </message>
    <message>
        <source>The log does not show that this test passed. It may have been skipped, left out or not reached.</source>
        <translation>日志未显示该用例已通过。它可能被跳过、未被选中或还没执行到。</translation>
    </message>
    <message>
        <source>The last run did not report this, but may not have got as far.</source>
        <translation>最近一次运行没有报告此问题，但可能还没执行到那里。</translation>
    </message>
    <message>
        <source>still</source>
        <translation>仍在</translation>
    </message>
    <message>
        <source>{0:,} new</source>
        <translation>新增 {0:,}</translation>
    </message>
    <message>
        <source>{0:,} still failing</source>
        <translation>仍失败 {0:,}</translation>
    </message>
    <message>
        <source>{0:,} fixed</source>
        <translation>已修复 {0:,}</translation>
    </message>
    <message>
        <source>{0:,} not seen yet</source>
        <translation>尚未出现 {0:,}</translation>
    </message>
    <message>
        <source>{0:,} not rechecked</source>
        <translation>未复查 {0:,}</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>{0:,} ranks</source>
        <translation>{0:,} 个 rank</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>{0} and {1:,} more</source>
        <translation>{0} 及另外 {1:,} 个</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Log Font</source>
        <translation>日志字体</translation>
    </message>
    <message>
        <source>Select the words to highlight first.</source>
        <translation>先选中要高亮的文字。</translation>
    </message>
    <message>
        <source>There is no room for another highlight. Remove one first.</source>
        <translation>高亮数量已达上限，先删除一项。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>The command that opens a file at a line, such as: code --goto {file}:{line}</source>
        <translation>用于打开文件并定位到指定行的命令，例如：code --goto {file}:{line}</translation>
    </message>
</context>
<context>
    <name>ProblemChoices</name>
    <message>
        <source>Problems to export</source>
        <translation>要导出的问题</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>ProblemModel</name>
    <message>
        <source>Show {0} more of {1:,}</source>
        <translation>再显示 {0} 项（共 {1:,} 项）</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试用例</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Not rechecked</source>
        <translation>未复查</translation>
    </message>
    <message>
        <source>In earlier runs</source>
        <translation>此前的运行</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>上一次运行</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>unfolded</source>
        <translation>已展开</translation>
    </message>
</context>
<context>
    <name>QueryBar</name>
    <message>
        <source>Find in all files</source>
        <translation>在所有文件中查找</translation>
    </message>
</context>
<context>
    <name>QuietBadge</name>
    <message>
        <source>No output for {0}</source>
        <translation>已 {0}无输出</translation>
    </message>
    <message>
        <source>A pause of up to {0} counts as usual.</source>
        <translation>不超过 {0}的停顿视为正常。</translation>
    </message>
</context>
<context>
    <name>RawLinePanel</name>
    <message>
        <source>Raw line</source>
        <translation>原始行</translation>
    </message>
    <message>
        <source>Hide (R)</source>
        <translation>隐藏（R）</translation>
    </message>
    <message>
        <source>Finding line {0:,}…</source>
        <translation>正在定位第 {0:,} 行…</translation>
    </message>
    <message>
        <source>No line</source>
        <translation>没有行</translation>
    </message>
    <message>
        <source>Line {0:,} as it is in the file</source>
        <translation>文件中第 {0:,} 行的原文</translation>
    </message>
    <message>
        <source>Line {0:,} as it is in {1}</source>
        <translation>{1} 中第 {0:,} 行的原文</translation>
    </message>
    <message>
        <source>{0} · cut to the first {1} of {2}</source>
        <translation>{0} · 共 {2}，只显示前 {1}</translation>
    </message>
</context>
<context>
    <name>RedactionPanel</name>
    <message>
        <source>&amp;Redact private details</source>
        <translation>对敏感信息脱敏(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing is hidden: names, addresses and keys stay as the log has them.</source>
        <translation>不隐藏任何内容：用户名、地址和密钥都保持日志原样。</translation>
    </message>
    <message>
        <source>These are the first {0:,} of {1:,} hidden values. This is best effort.</source>
        <translation>共隐藏 {1:,} 个值，这里列出前 {0:,} 个。脱敏可能有遗漏。</translation>
    </message>
    <message>
        <source>Untick a value to show it. This is best effort: read before you share.</source>
        <translation>取消勾选可显示该值。脱敏可能有遗漏，分享前先通读一遍。</translation>
    </message>
    <message>
        <source>Nothing to hide was found. This is best effort: read before you share.</source>
        <translation>未发现需要隐藏的内容。脱敏可能有遗漏，分享前先通读一遍。</translation>
    </message>
    <message>
        <source>Always hidden ({0:,})…</source>
        <translation>始终隐藏（{0:,}）…</translation>
    </message>
</context>
<context>
    <name>RememberedDialog</name>
    <message>
        <source>Always Hidden</source>
        <translation>始终隐藏</translation>
    </message>
    <message>
        <source>These are hidden in every redacted export, on the command line too. They are kept in {0}.</source>
        <translation>这些文本在每次脱敏导出时都会隐藏，命令行也一样。它们保存在 {0}。</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>移除(&amp;F)</translation>
    </message>
    <message>
        <source>Forget &amp;All</source>
        <translation>全部移除(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Resume</name>
    <message>
        <source>This error is new since you last had the log open.</source>
        <translation>这是上次打开该日志之后新出现的错误。</translation>
    </message>
    <message>
        <source>Back to Where I Was</source>
        <translation>回到上次的位置</translation>
    </message>
</context>
<context>
    <name>RunBar</name>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Progress of the command</source>
        <translation>命令进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Save Output…</source>
        <translation>保存输出…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Killed by {0}</source>
        <translation>被 {0} 终止</translation>
    </message>
    <message>
        <source>Exit status {0}</source>
        <translation>退出码 {0}</translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>Run a Command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>No shell is involved. For pipes or variables, use {0}.</source>
        <translation>命令不经过 shell。需要管道或变量时，使用 {0}。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>In &amp;folder</source>
        <translation>工作目录(&amp;F)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>引号没有闭合。</translation>
    </message>
    <message>
        <source>Type the command to run.</source>
        <translation>输入要运行的命令。</translation>
    </message>
    <message>
        <source>Only a shell understands “{0}”.</source>
        <translation>“{0}”只有 shell 才能解析。</translation>
    </message>
    <message>
        <source>The folder {0} does not exist.</source>
        <translation>目录 {0} 不存在。</translation>
    </message>
</context>
<context>
    <name>SavedFiltersMenu</name>
    <message>
        <source>Saved Filters</source>
        <translation>已保存的筛选</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>The terms are saved as “{0}”.</source>
        <translation>条件已保存为“{0}”。</translation>
    </message>
    <message>
        <source>There is no room for another filter. Delete one first.</source>
        <translation>已保存的筛选数量已达上限，先删除一项。</translation>
    </message>
    <message>
        <source>&amp;Save These Terms…</source>
        <translation>保存当前条件(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Filter</source>
        <translation>保存筛选</translation>
    </message>
    <message>
        <source>A name for these terms. A filter with the same name is replaced.</source>
        <translation>为这些条件命名。同名的筛选会被替换。</translation>
    </message>
    <message>
        <source>The filter “{0}” is deleted.</source>
        <translation>已删除筛选“{0}”。</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>SignatureDetails</name>
    <message>
        <source>The selected signature</source>
        <translation>所选规则</translation>
    </message>
    <message>
        <source>No signature matches the search.</source>
        <translation>没有符合搜索条件的规则。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>问题说明</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>处理建议</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Only together with</source>
        <translation>必须同时出现</translation>
    </message>
    <message>
        <source>Never together with</source>
        <translation>不能同时出现</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>参考资料</translation>
    </message>
    <message>
        <source>Reproduced with</source>
        <translation>复现环境</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A consequence of some other error</source>
        <translation>其他错误引起的连带报错</translation>
    </message>
    <message>
        <source>Only if the log shows {0}.</source>
        <translation>仅当日志中出现 {0} 时适用。</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} 和 {1}</translation>
    </message>
    <message>
        <source>Not if the log shows {0}.</source>
        <translation>日志中出现 {0} 时不适用。</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} 或 {1}</translation>
    </message>
</context>
<context>
    <name>SignatureEditor</name>
    <message>
        <source>Create Signature</source>
        <translation>创建规则</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Copy &amp;YAML</source>
        <translation>复制 YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The pattern does not match the line that you chose.</source>
        <translation>表达式与所选的行不匹配。</translation>
    </message>
    <message>
        <source>This line will be called: {0}</source>
        <translation>这一行将显示为：{0}</translation>
    </message>
    <message>
        <source>This line will give way to any better cause.</source>
        <translation>有更合适的根因时，这一行会让位。</translation>
    </message>
    <message>
        <source>Copied. Its example is this log&apos;s line, unredacted.</source>
        <translation>已复制。其中的示例是此日志的原文，未脱敏。</translation>
    </message>
</context>
<context>
    <name>SignatureForm</name>
    <message>
        <source>The cause of a failure</source>
        <translation>失败的根因</translation>
    </message>
    <message>
        <source>A consequence of some other error</source>
        <translation>其他错误引起的连带报错</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>What the message means, for whoever meets it next</source>
        <translation>这条消息的含义，写给下一个遇到它的人</translation>
    </message>
    <message>
        <source>One step on each line, in the order to try them</source>
        <translation>每行一步，按尝试的先后排列</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>表达式(&amp;P)</translation>
    </message>
    <message>
        <source>The line &amp;is</source>
        <translation>这一行是(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>What &amp;happened</source>
        <translation>问题说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;What to try</source>
        <translation>处理建议(&amp;W)</translation>
    </message>
    <message>
        <source>Con&amp;fidence</source>
        <translation>可信度(&amp;F)</translation>
    </message>
    <message>
        <source>I&amp;d</source>
        <translation>ID(&amp;D)</translation>
    </message>
    <message>
        <source>RE2 syntax. A group such as (?P&lt;file&gt;\S+) fills {file} in the text below.</source>
        <translation>RE2 语法。(?P&lt;file&gt;\S+) 这样的分组会填入下方文本中的 {file}。</translation>
    </message>
</context>
<context>
    <name>SignatureTable</name>
    <message>
        <source>Signature</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>consequence</source>
        <translation>连带报错</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>user</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>内置</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Summary of the log</source>
        <translation>日志概况</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Shown unwrapped · R for the raw line</source>
        <translation>已解包显示 · 按 R 查看原始行</translation>
    </message>
    <message>
        <source>Analysing {0}%</source>
        <translation>正在分析 {0}%</translation>
    </message>
    <message>
        <source>following ●</source>
        <translation>跟踪中 ●</translation>
    </message>
    <message>
        <source>line {0:,}</source>
        <translation>第 {0:,} 行</translation>
    </message>
    <message>
        <source>1 mark</source>
        <translation>1 个标记</translation>
    </message>
    <message>
        <source>{0:,} marks</source>
        <translation>{0:,} 个标记</translation>
    </message>
    <message>
        <source>{0} folded</source>
        <translation>已折叠 {0}</translation>
    </message>
    <message>
        <source>filter keeps {0}</source>
        <translation>筛选后剩 {0}</translation>
    </message>
    <message>
        <source>note: {0}</source>
        <translation>备注：{0}</translation>
    </message>
</context>
<context>
    <name>TabBar</name>
    <message>
        <source>Open logs</source>
        <translation>已打开的日志</translation>
    </message>
</context>
<context>
    <name>TabState</name>
    <message>
        <source>The cause appears here as soon as it is found.</source>
        <translation>一旦找到根因，就会显示在这里。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Analysed {0}.</source>
        <translation>已分析 {0}。</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>No error in the last run. The list has those of earlier runs.</source>
        <translation>最近一次运行没有错误。列表中是此前运行的错误。</translation>
    </message>
    <message>
        <source>The list shows what else is worth knowing.</source>
        <translation>其他值得留意的内容见列表。</translation>
    </message>
    <message>
        <source>The pane below lists how it differs from the good run.</source>
        <translation>底部面板列出了它与正常运行的差异。</translation>
    </message>
    <message>
        <source>No error so far</source>
        <translation>暂未发现错误</translation>
    </message>
    <message>
        <source>No error found</source>
        <translation>未发现错误</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Compared with the run before. F8 goes to a new error.</source>
        <translation>与上一次运行相比。按 F8 转到新增的错误。</translation>
    </message>
    <message>
        <source>warnings: {0}</source>
        <translation>告警：{0}</translation>
    </message>
</context>
<context>
    <name>TermChip</name>
    <message>
        <source>Remove this term</source>
        <translation>删除此条件</translation>
    </message>
    <message>
        <source>Hide lines with “{0}”</source>
        <translation>隐藏包含“{0}”的行</translation>
    </message>
    <message>
        <source>Show lines with “{0}”</source>
        <translation>显示包含“{0}”的行</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Click to edit.</source>
        <translation>单击可编辑。</translation>
    </message>
    <message>
        <source>Switch this term on or off (Alt+{0})</source>
        <translation>启用或停用此条件（Alt+{0}）</translation>
    </message>
    <message>
        <source>Switch this term on or off</source>
        <translation>启用或停用此条件</translation>
    </message>
</context>
<context>
    <name>TermChips</name>
    <message>
        <source>{0} more</source>
        <translation>另有 {0} 个</translation>
    </message>
</context>
<context>
    <name>TermList</name>
    <message>
        <source>Show or hide</source>
        <translation>显示或隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Filter term</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>@name=value  the field has exactly this value
@name  the record has this field
@level=error  the record has this level</source>
        <translation>@name=value  字段恰好为该值
@name  记录含有该字段
@level=error  记录为该级别</translation>
    </message>
    <message>
        <source>Text or @field=value, then Enter for another</source>
        <translation>文本或 @field=value，按 Enter 再加一条</translation>
    </message>
    <message>
        <source>Text, then Enter for another</source>
        <translation>输入文本，按 Enter 再加一条</translation>
    </message>
    <message>
        <source>This text is too long for a term.</source>
        <translation>文本过长，不能作为条件。</translation>
    </message>
    <message>
        <source>A line is shown if it matches any show term (+) and no hide term (−). Without a show term, all lines are shown but the hidden ones.</source>
        <translation>匹配任一显示条件（+）且不匹配任何隐藏条件（−）的行才会显示。没有显示条件时，除被隐藏的行外全部显示。</translation>
    </message>
    <message>
        <source>There is no room for another term. Remove one first.</source>
        <translation>条件数量已达上限，先删除一条。</translation>
    </message>
</context>
<context>
    <name>TimeDialog</name>
    <message>
        <source>Go to Time</source>
        <translation>转到时间</translation>
    </message>
    <message>
        <source>Time:</source>
        <translation>时间：</translation>
    </message>
    <message>
        <source>Time ({0}):</source>
        <translation>时间（{0}）：</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>TimelinePage</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>按 step</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>按 epoch</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>Reading… {0}%</source>
        <translation>正在读取… {0}%</translation>
    </message>
    <message>
        <source>No line has a time, so there are no lanes.</source>
        <translation>没有带时间的行，无法画出各 rank 的活动。</translation>
    </message>
    <message>
        <source>No loss or other number of training was found.</source>
        <translation>未找到 loss 或其他训练指标。</translation>
    </message>
    <message>
        <source>Left out for lack of times: {0:,} of the files.</source>
        <translation>有 {0:,} 个文件没有时间戳，未包含在内。</translation>
    </message>
    <message>
        <source>No line has a time, and no loss or other number of training was found.</source>
        <translation>没有带时间的行，也未找到 loss 或其他训练指标。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Open a log to see why it failed</source>
        <translation>打开日志，查看失败原因</translation>
    </message>
    <message>
        <source>Drop a file, a folder or an archive here, or paste a log with Ctrl+V.</source>
        <translation>把文件、目录或压缩包拖到这里，或按 Ctrl+V 粘贴日志。</translation>
    </message>
    <message>
        <source>Open a Log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>打开目录…</translation>
    </message>
    <message>
        <source>Run a Command…</source>
        <translation>运行命令…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>试试示例</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开目录(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Logs and Their Marks</source>
        <translation>清除最近的日志及其标记(&amp;C)</translation>
    </message>
    <message>
        <source>Reopen the Last Tabs</source>
        <translation>重新打开上次的标签页</translation>
    </message>
    <message>
        <source>Paste as a New &amp;Log</source>
        <translation>粘贴为新日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>运行(&amp;R)…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Rer&amp;un</source>
        <translation>重新运行(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save Output…</source>
        <translation>保存输出(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Compare with a &amp;Good Run…</source>
        <translation>与正常运行对比(&amp;G)…</translation>
    </message>
    <message>
        <source>Compare with a Good Run&apos;s Fol&amp;der…</source>
        <translation>与正常运行的目录对比(&amp;D)…</translation>
    </message>
    <message>
        <source>Stop Co&amp;mparing</source>
        <translation>停止对比(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Problem &amp;List</source>
        <translation>问题列表(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Diagnosis Pane</source>
        <translation>诊断面板(&amp;D)</translation>
    </message>
    <message>
        <source>Lower Pane</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Next &amp;Error</source>
        <translation>下一个错误(&amp;E)</translation>
    </message>
    <message>
        <source>Previous E&amp;rror</source>
        <translation>上一个错误(&amp;R)</translation>
    </message>
    <message>
        <source>Ne&amp;xt New Error</source>
        <translation>下一个新增错误(&amp;X)</translation>
    </message>
    <message>
        <source>Next &amp;Occurrence</source>
        <translation>下一次出现(&amp;O)</translation>
    </message>
    <message>
        <source>Previous Occ&amp;urrence</source>
        <translation>上一次出现(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Cause of This Problem</source>
        <translation>此问题的根因(&amp;C)</translation>
    </message>
    <message>
        <source>Ho&amp;w the Run Ended</source>
        <translation>运行结果(&amp;W)</translation>
    </message>
    <message>
        <source>Earlier Run&amp;s</source>
        <translation>此前的运行(&amp;S)</translation>
    </message>
    <message>
        <source>Mark with a Note…</source>
        <translation>标记并添加备注…</translation>
    </message>
    <message>
        <source>Next &amp;File</source>
        <translation>下一个文件(&amp;F)</translation>
    </message>
    <message>
        <source>Previous F&amp;ile</source>
        <translation>上一个文件(&amp;I)</translation>
    </message>
    <message>
        <source>Next Ta&amp;b</source>
        <translation>下一个标签页(&amp;B)</translation>
    </message>
    <message>
        <source>Previous T&amp;ab</source>
        <translation>上一个标签页(&amp;A)</translation>
    </message>
    <message>
        <source>Focus the &amp;Problem List</source>
        <translation>切换到问题列表(&amp;P)</translation>
    </message>
    <message>
        <source>Focus the &amp;Log</source>
        <translation>切换到日志(&amp;L)</translation>
    </message>
    <message>
        <source>Focus the &amp;Diagnosis</source>
        <translation>切换到诊断(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy Problem as Markdown</source>
        <translation>将问题复制为 Markdown(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mark This Line as the Cause</source>
        <translation>将此行标为根因(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Undo the Marked Cause</source>
        <translation>撤销标记的根因(&amp;U)</translation>
    </message>
    <message>
        <source>Create &amp;Signature from This Problem…</source>
        <translation>根据此问题创建规则(&amp;S)…</translation>
    </message>
    <message>
        <source>Create Signature from This L&amp;ine…</source>
        <translation>根据此行创建规则(&amp;I)…</translation>
    </message>
    <message>
        <source>Treat as &amp;Harmless</source>
        <translation>视为无害(&amp;H)</translation>
    </message>
    <message>
        <source>U&amp;ndo Treat as Harmless</source>
        <translation>撤销“视为无害”(&amp;N)</translation>
    </message>
    <message>
        <source>Signature Cata&amp;logue…</source>
        <translation>规则库(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Faultlens</source>
        <translation>关于 Faultlens(&amp;A)</translation>
    </message>
</context>
<context>
    <name>_HighlightRow</name>
    <message>
        <source>Text to highlight</source>
        <translation>要高亮的文本</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>黄绿色</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>_SavingDialog</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>正在保存 {0}…</translation>
    </message>
</context>
<context>
    <name>_TabControls</name>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
</context>
</TS>
