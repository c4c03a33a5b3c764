#include "core/sandpile/SandpileModel.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Window.h"

#include <QLabel>
#include <QScrollArea>

using namespace lavina;

/// Every lab, lesson and rule on a school's screens. If LAVINA_SHOTS names a folder, it gets a picture of
/// each.
class ScreensTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;
    QStringList m_faults;

    /// Empty if there is none.
    static QString faultOf(const QWidget& widget) {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        const bool wraps = label && label->wordWrap();
        if (wraps ? label->height() < label->heightForWidth(label->width())
                  : (label || widget.inherits("QAbstractButton")) &&
                        widget.width() < widget.minimumSizeHint().width())
            return "clipped: " + widget.property("text").toString();
        if ((label || widget.inherits("QAbstractSpinBox")) &&
            (widget.x() < 0 || widget.geometry().right() >= widget.parentWidget()->width()))
            return "sticks out: " + widget.property("text").toString();
        if (widget.objectName() == "qt_toolbar_ext_button")
            return "the bar overflows";
        return {};
    }

    void inspect(const QString& name) {
        QFETCH(QSize, size);
        test::settle(m_window->model());
        m_window->resize(size);
        test::layOut();
        const auto& area = test::child<QScrollArea>(*m_window, "pageArea");
        QStringList faults;
        if (m_window->size() != size)
            faults << "the window grew";
        if (area.widget()->width() != area.viewport()->width())
            faults << "the page scrolls sideways";
        if (!isStacked(area) && area.widget()->height() != area.height())
            faults << "the page scrolls";
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            if (widget->isVisible())
                faults << faultOf(*widget);
        }
        faults.removeAll(QString());
        if (!faults.isEmpty())
            m_faults << name + ": " + faults.join("; ");
        if (qEnvironmentVariableIsSet("LAVINA_SHOTS")) {
            QTest::qWait(450); // charts follow a frame only after a pause
            m_window->grab().save(qEnvironmentVariable("LAVINA_SHOTS") + '/' + QTest::currentDataTag() + '-' +
                                  name + ".png");
        }
    }

    void runBriefly() const {
        LabModel& model = m_window->model();
        if (auto* pile = qobject_cast<sandpile::SandpileModel*>(&model))
            return pile->dropFlakes(
                pile->frame()->setup().rows < 10 && pile->frame()->setup().cols < 10 ? 1 : 3000);
        for (int step = 0; step < 3; ++step)
            model.step();
    }

private slots:
    void cleanup() { m_window.reset(); }

    void nothingIsClippedOrScrolls_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("presenting");
        for (const QString& language : languages()) {
            for (const QSize size : {QSize(1024, 768), QSize(1280, 720)}) {
                for (const bool presenting : {false, true})
                    QTest::addRow("%s-%d%s", qPrintable(language), size.width(), presenting ? "p" : "")
                        << language << size << presenting;
            }
        }
        QTest::newRow("ru-tablet") << "ru" << QSize(810, 1080) << false;
    }
    void nothingIsClippedOrScrolls() {
        QFETCH(QString, language);
        QFETCH(bool, presenting);
        m_faults.clear();
        m_window = test::openWindow();
        m_window->setAppearance({.language = language, .presenting = presenting});
        m_window->showNormal();
        for (const bool lessons : {false, true}) {
            m_window->showLessons(lessons);
            for (const LabModel* lab : m_window->models()) {
                m_window->showLab(*lab);
                inspect(lab->id() + (lessons ? "-list" : ""));
            }
        }

        m_window->showLab(*m_window->findModel("sandpile"));
        for (const sandpile::Rule* rule : sandpile::rules()) {
            QJsonObject setup{{"rule", rule->traits().name}, {"cols", 24}, {"seed", 1}};
            if (rule->traits().choices.contains("rows"))
                setup["rows"] = 24;
            m_window->model().setUp(setup);
            test::settle(m_window->model());
            runBriefly();
            inspect(QString("rule-") + rule->traits().name);
        }

        for (const Lesson& lesson : loadLessons(language)) {
            m_window->beginLesson(lesson.id);
            inspect(lesson.id + "-1");
            runBriefly();
            for (std::size_t step = 2; step <= lesson.steps.size(); ++step) {
                m_window->classroom().next();
                inspect(lesson.id + '-' + QString::number(step));
            }
        }
        for (const QString& fault : std::as_const(m_faults))
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
    }
};

LAVINA_TEST(ScreensTest)
#include "ScreensTest.moc"
