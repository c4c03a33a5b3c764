#include "tests/support/TestMain.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace lavina;

class LayoutTest : public QObject {
    Q_OBJECT

    /// The product's files, each with the folders of the project's headers that it includes.
    static QMultiMap<QString, QString> includes() {
        static const QRegularExpression directive("#include \"((?:app|core|ui)[^\"]*)/[^\"/]+\"");
        const QDir root(LAVINA_SOURCE_DIR);
        QMultiMap<QString, QString> found;
        for (const char* top : {"app", "core", "ui"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                file.open(QIODevice::ReadOnly);
                const QString text = file.readAll();
                const QString folder = root.relativeFilePath(files.fileInfo().path());
                for (const auto& match : directive.globalMatch(text)) {
                    if (match.captured(1) != folder && !found.contains(folder, match.captured(1)))
                        found.insert(folder, match.captured(1));
                }
            }
        }
        return found;
    }

private slots:
    void includesRunOneWayBetweenFolders() {
        QMultiMap<QString, QString> left = includes();
        QVERIFY(left.contains("core/io", "core/base"));
        // Only a circle survives the repeated removal of folders that include nothing.
        for (qsizetype before = 0; std::exchange(before, left.size()) != left.size();) {
            const QStringList including = left.uniqueKeys();
            left.removeIf([&](decltype(left)::iterator edge) { return !including.contains(edge.value()); });
        }
        QVERIFY2(left.isEmpty(), qPrintable(left.uniqueKeys().join(' ')));
    }

    void theArchitecturePageListsEveryFolder() {
        const QDir root(LAVINA_SOURCE_DIR);
        QFile page(root.filePath("docs/architecture.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QRegularExpression entry("^( *)((?:\\w+/ *)+)");
        QStringList listed;
        QStringList parents;
        for (const QString& line : QString(page.readAll()).section("```", 1, 1).split('\n')) {
            const auto match = entry.match(line);
            for (const QString& name : match.captured(2).remove(' ').split('/', Qt::SkipEmptyParts)) {
                parents = parents.first(match.capturedLength(1) / 2) << name;
                listed.append(parents.join('/'));
            }
        }
        QStringList found = {"app", "core", "ui"};
        for (qsizetype i = 0; i < found.size(); ++i) {
            for (const QString& name :
                 QDir(root.filePath(found[i])).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                found.append(found[i] + '/' + name);
        }
        found << "tests"
              << "resources"
              << "translations";
        found.sort();
        listed.sort();
        QCOMPARE(listed, found);
    }

    void eachLayerUsesOnlyWhatItMay() {
        const std::pair<const char*, const char*> allowed[] = {{"core/base", "^$"},
                                                               {"core/io", "^core/(base|io)"},
                                                               {"core/stats", "^core/base"},
                                                               {"core/", "^core/"},
                                                               {"ui/render", "^core/"},
                                                               {"ui/", "^(core|ui)/"},
                                                               {"app/commands", "^(core/|ui/render)"}};
        const QRegularExpression lab("sandpile|flood|bubbles");
        const auto all = includes();
        for (auto edge = all.begin(); edge != all.end(); ++edge) {
            const QByteArray text = (edge.key() + " includes " + edge.value()).toUtf8();
            for (const auto& [layer, pattern] : allowed)
                QVERIFY2(!edge.key().startsWith(layer) || edge.value().contains(QRegularExpression(pattern)),
                         text);
            const QString from = lab.match(edge.key()).captured();
            const QString to = lab.match(edge.value()).captured();
            QVERIFY2(from.isEmpty() || to.isEmpty() || from == to, text);
        }
    }
};

LAVINA_TEST(LayoutTest)
#include "LayoutTest.moc"
