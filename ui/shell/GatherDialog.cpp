#include "ui/shell/GatherDialog.h"

#include "core/classroom/ClassTables.h"
#include "core/io/System.h"
#include "core/io/Workbook.h"
#include "ui/classroom/ClassView.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"
#include "ui/render/Format.h"
#include "ui/shell/ExportDialog.h"
#include "ui/shell/Exports.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace lavina {
namespace {

/// A file that is added again is there once.
Sliced<Gathering> gatherPaths(QStringList paths, QString language, Progress& progress) {
    QStringList files = co_await filesToGather(paths, progress);
    QSet<QString> seen;
    files.removeIf([&seen](const QString& file) {
        const qsizetype before = seen.size();
        seen.insert(resolvedPath(file));
        return seen.size() == before;
    });
    co_return co_await gather(files, language, progress);
}

QString remarkOn(const Submission& file) {
    const QString name = QFileInfo(file.file).fileName();
    if (file.status == Submission::Status::Damaged) // that message names the file itself
        return QString(file.remark).replace(QDir::toNativeSeparators(file.file), name);
    return name + (file.name.isEmpty() ? QString() : " (" + file.name.simplified() + ')') + " — " +
           file.remark;
}

} // namespace

GatherDialog& GatherDialog::showFor(MainWindow& window) {
    auto* dialog = window.findChild<GatherDialog*>();
    if (dialog && dialog->windowTitle() != tr("Gather a class")) { // the language has changed
        const QStringList paths = dialog->m_paths;
        delete dialog;
        (dialog = new GatherDialog(window))->add(paths);
    }
    if (!dialog)
        dialog = new GatherDialog(window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    return *dialog;
}

GatherDialog::GatherDialog(MainWindow& window)
    : QDialog(&window), m_window(window), m_tally(named(new QLabel, "classTally")),
      m_progress(new QProgressBar), m_remarks(named(new QPlainTextEdit, "classRemarks")),
      m_view(new ClassView) {
    setWindowTitle(tr("Gather a class"));
    setAcceptDrops(true);
    resize(window.size() * 0.92);
    auto* row = new QHBoxLayout;
    const auto addButton = [row](const char* name, const QString& text, std::function<void()> clicked) {
        QPushButton* button = buttonOf(name, text, std::move(clicked));
        button->setAutoDefault(false);
        row->addWidget(button);
        return button;
    };
    addButton("addFiles", tr("Add files…"), [this] {
        askOpenPaths(this, windowTitle(), {tr("Lavina experiment (*.lavina)")},
                     [this](const QStringList& paths) { add(paths); });
    });
    addButton("addFolder", tr("Add a folder…"),
              [this] { askFolder(this, windowTitle(), [this](const QString& path) { add({path}); }); });
    m_needFiles << addButton("clearClass", tr("Clear"), [this] {
        m_job.cancel();
        m_paths.clear();
        showGathering({});
    });
    row->addStretch();
    m_needFiles << addButton("classWorkbook", tr("Workbook…"), [this] { exportWorkbook(); })
                << addButton("classCsv", tr("CSV…"), [this] { exportTable(); });
    addButton("closeClass", tr("Close"), [this] { reject(); });

    m_tally->setWordWrap(true);
    m_progress->setAccessibleName(windowTitle());
    m_remarks->setAccessibleName(tr("Not pooled"));
    m_remarks->setReadOnly(true);
    m_remarks->setTabChangesFocus(true);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    for (QWidget* part : std::initializer_list<QWidget*>{m_tally, m_progress, m_remarks})
        column->addWidget(part);
    column->addWidget(m_view, 1);

    connect(m_view, &ClassView::fileActivated, this, [this](const QString& path) {
        hide();
        m_window.documents().open(path);
    });
    connect(&m_job, &Job::failed, this, [this](const QString& message) { showError(this, message); });
    connect(&m_progressTimer, &QTimer::timeout, this, &GatherDialog::showProgress);
    showGathering({});
}

void GatherDialog::add(const QStringList& paths) {
    m_paths += paths;
    m_job.start([all = m_paths, language = currentLanguage()](
                    Progress& progress) { return gatherPaths(all, language, progress); },
                [this](Gathering gathering) { showGathering(std::move(gathering)); });
    m_needFiles.front()->setEnabled(true); // it also cancels
    m_progressTimer.start(100);
}

void GatherDialog::showProgress() {
    m_progress->setVisible(m_job.isActive());
    m_progress->setValue(int(100 * std::max(m_job.fraction(), 0.0)));
    if (!m_job.isActive())
        m_progressTimer.stop();
}

void GatherDialog::showGathering(Gathering gathering) {
    m_gathering = std::make_shared<const Gathering>(std::move(gathering));
    const auto& files = m_gathering->files;
    QStringList remarks;
    for (const Submission& file : files) {
        if (file.status != Submission::Status::Pooled)
            remarks << remarkOn(file);
    }
    m_remarks->setPlainText(remarks.join('\n'));
    m_remarks->setVisible(!remarks.isEmpty());
    m_remarks->setFixedHeight(int(std::min<qsizetype>(remarks.size(), 4) + 1) * fontMetrics().height());
    const QString hint = m_paths.isEmpty() ? tr("Add the files that your students saved, or their folder.")
                                           : tr("There is no .lavina file there.");
    m_tally->setText(files.empty()
                         ? hint
                         : tr("Files: %1. Pooled: %2. Not pooled: %3.")
                               .arg(countText(std::ssize(files)), countText(m_gathering->pooledCount()),
                                    countText(remarks.size())));
    for (QWidget* button : std::as_const(m_needFiles))
        button->setEnabled(button == m_needFiles.front() ? !m_paths.isEmpty()
                                                         : m_gathering->pooledCount() > 0);
    m_view->setGathering(m_gathering);
    showProgress();
}

void GatherDialog::exportTable() {
    CsvDialect dialect = preferredDialect();
    dialect.byteOrderMark = true; // without it, Excel misreads the names
    exportFile(this, m_window.model(),
               {windowTitle(),
                "class.csv",
                {tr("CSV table (*.csv)")},
                Content::Table,
                [gathering = m_gathering, dialect](Output& output, Progress&) -> Sliced<> {
                    CsvWriter csv(output, dialect);
                    co_return writeClassSummary(csv, *gathering);
                }});
}

void GatherDialog::exportWorkbook() {
    exportFile(this, m_window.model(),
               {windowTitle(), "class.xlsx", workbookFilters(), Content::Workbook,
                [gathering = m_gathering](Output& output, Progress& progress) {
                    return writeWorkbook(output, classSheets(*gathering), progress);
                }});
}

void GatherDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFiles(*event).isEmpty());
}

void GatherDialog::dropEvent(QDropEvent* event) {
    add(droppedFiles(*event));
    event->acceptProposedAction();
}

} // namespace lavina
